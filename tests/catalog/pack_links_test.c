// What ties packs together: references, hats' lines and extensions.
#include "game.h"

static namegen_status try_extend(const char *id, const char *entry) {
  return namegen_extend(ng, NULL, namegen_string(id), &(namegen_spec){.entries = LIST(entry)});
}

#define assert_names(id, expected)                                                                 \
  assert_string_equal(join(every_name(ng, id, NULL), "|"), expected)

static void files_of_a_pack_refer_to_each_other_in_any_order(void **state) {
  (void)state;
  save("a/chief.txt", "{orc}!");
  save("a/orc.txt", "Ag");
  save("a/warlord.txt", "{CHIEF}!");
  load("a");
  assert_name("warlord", "Ag!!");
}

static void a_reference_cant_lead_to_a_later_pack(void **state) {
  (void)state;
  save("a/chief.txt", "Chief");
  save("b/orc.txt", "Bog");
  load("a");
  assert_ok(ng, namegen_open_pack(ng, namegen_string("mine"), namegen_string(NULL)));
  load("b");
  save("a/chief.txt", "{orc}");
  assert_error(try_load_path("a"), NAMEGEN_REFERENCE, "a/chief.txt:1: *\"orc\"*");
  namegen_caller caller = {namegen_string("mine"), namegen_string("init.lua"), 7};
  assert_error(namegen_define(ng, &caller, namegen_string("boss"),
                              &(namegen_spec){.entries = LIST("{orc}")}),
               NAMEGEN_REFERENCE, "init.lua:7: *\"orc\"*");
  assert_name("chief", "Chief");
}

static void a_target_may_go_and_come_back(void **state) {
  (void)state;
  save("a/orc.txt", "Ag");
  save("a/elf.txt", "El");
  save("b/chief.txt", "# Chiefs\n{orc}!");
  load("a");
  load("b");
  disk_remove(&files, "a/orc.txt");
  assert_report(poll_for(SECOND), .loaded = "a", .errors = "b/chief.txt:2: *\"orc\"*");
  assert_name("chief", "<unknown>");
  save("a/orc.txt", "Bog");
  assert_report(poll_for(SECOND), .loaded = "a");
  assert_name("chief", "Bog!");
  assert_report(unload("a"), .removed = "a", .errors = "b/chief.txt:2: *\"orc\"*");
  assert_name("chief", "<unknown>");
}

static void a_reference_that_was_out_of_use_is_reported_when_it_comes_back(void **state) {
  (void)state;
  load_text(ng, "orc.txt", "Ag");
  load_text(ng, "chief.txt", "{orc}!");
  load_text(ng, "new/chief.txt", "Chief");
  assert_report(unload("orc.txt"), .removed = "orc.txt");
  assert_report(unload("new/chief.txt"), .removed = "new/chief.txt",
                .errors = "chief.txt:1: *\"orc\"*");
  assert_name("chief", "<unknown>");
}

static void a_loop_is_refused_only_if_it_can_never_end(void **state) {
  (void)state;
  save("a/x.txt", "{y}");
  save("a/y.txt", "{x}");
  assert_error(try_load_path("a"), NAMEGEN_REFERENCE, "a/x.txt:1: *\na/y.txt:1: *");
  save("a/y.txt", "{x}\nEnd");
  load("a");
  assert_name("x", "End");
  assert_error(try_load(ng, "y.txt", "{x}"), NAMEGEN_REFERENCE, "y.txt:1: *");
  assert_error(try_load(ng, "z.txt", "{z}"), NAMEGEN_REFERENCE, "z.txt:1: *");
  assert_name("x", "End");
}

static void an_edit_that_closes_a_loop_through_a_later_pack_is_reported(void **state) {
  (void)state;
  save("a/x.txt", "Ex");
  save("a/y.txt", "Why");
  save("b/y.txt", "{x}");
  load("a");
  load("b");
  save("a/x.txt", "{y}");
  assert_report(poll_for(SECOND), .loaded = "a", .errors = "a/x.txt:1: *loop*");
  assert_name("x", "<limit>");
  unload("b");
  assert_name("x", "Why");
}

static void a_hats_line_that_names_nothing_is_dropped(void **state) {
  (void)state;
  save("a/generic.txt", "Gen");
  save("a/orc.txt", "Ag");
  save("b/horns.cfg", "ork\norc");
  save("b/hood.cfg", "elf");
  load("a");
  assert_report(load("b"), .loaded = "b", .ids = "hat.hood hat.horns",
                .errors = "b/hood.cfg:1: *\"elf\"*\nb/horns.cfg:1: *\"ork\"*\"orc\"*");
  for (int i = 0; i < 20; i++) assert_name("hat.horns", "Ag");
  assert_name("hat.hood", "Gen");
  save("a/elf.txt", "El");
  reload("a");
  assert_name("hat.hood", "El");
}

static void hats_need_a_generic_list(void **state) {
  (void)state;
  save("a/orc.txt", "Ag");
  save("a/horns.cfg", "orc");
  assert_error(try_load_path("a"), NAMEGEN_REFERENCE, "a/horns.cfg*generic.txt*");
}

static void an_extension_follows_the_winner_while_it_is_of_its_kind(void **state) {
  (void)state;
  assert_error(try_extend("orc", "Extra"), NAMEGEN_REFERENCE, "*\"orc\"*");
  load_text(ng, "orc.txt", "Ag");
  assert_ok(ng, try_extend("ORC", "Extra"));
  assert_names("orc", "Ag|Extra");
  load_text(ng, "new/orc.txt", "Bog\nCur\nDag");
  assert_names("orc", "Bog|Cur|Dag|Extra");
  load_text(ng, "orc.grammar", "main=Ug");
  assert_names("orc", "Ug");
  assert_error(try_extend("orc", "More"), NAMEGEN_REFERENCE,
               "orc: \"orc\" is of the kind \"grammar\", so the kind \"list\" can't extend it; "
               "write rules, as in main = Ada | Bo");
  unload("orc.grammar");
  assert_names("orc", "Bog|Cur|Dag|Extra");
  define_list(ng, "orc", LIST("Erg"));
  assert_names("orc", "Erg|Extra");
}

static void a_word_extends_the_word_of_its_number(void **state) {
  (void)state;
  load_text(ng, "orc.txt", "word\nprefix\nAg\nword\nprefix\nBog");
  namegen_word words[3] = {[1] = {.suffix = LIST("dan")}, [2] = {.prefix = LIST("Cur")}};
  namegen_spec spec = {NAMEGEN_WORDS, .words = words, .word_count = 3};
  assert_error(namegen_extend(ng, NULL, namegen_string("orc"), &spec), NAMEGEN_REFERENCE,
               "*word 3*");
  spec.word_count = 2;
  assert_ok(ng, namegen_extend(ng, NULL, namegen_string("orc"), &spec));
  assert_name("orc", "Ag Bogdan");
}

static void an_extending_file_may_come_before_its_target(void **state) {
  (void)state;
  save("mods/a/extend/orc.txt", "Extra");
  save("mods/a/extend/orcs.txt", "Lost");
  save("mods/a/extend/elf.txt", "Wrong kind");
  save("mods/b/names/orc.txt", "Bog");
  save("mods/b/names/elf.grammar", "main=El");
  assert_report(load_mods("mods"), .loaded = "a b",
                .warnings = "mods/a/extend/elf.txt: *grammar*\nmods/a/extend/orcs.txt: *\"orc\"*");
  assert_names("orc", "Bog|Extra");
  assert_names("elf", "El");
  assert_false(namegen_has(ng, namegen_string("orcs")));
}

static void an_extension_adds_to_a_grammars_rules_and_a_hats_lines(void **state) {
  (void)state;
  save("a/generic.txt", "Ann");
  save("a/demon.grammar", "main={start}{end}\nstart=A\nend=z");
  save("a/cap.cfg", "generic");
  save("b/extend/demon.grammar", "start=U\nmain={start}{end} {number}\nnumber=III");
  save("b/extend/cap.cfg", "demon");
  load("a");
  assert_report(load("b"), .loaded = "b");
  assert_names("hat.cap", "Ann|Az|Az III|Uz|Uz III");
}

static void sets_and_types_cant_extend(void **state) {
  (void)state;
  save("a/extend/river.cfg", "name \"river\" { rules = \"Avon\" }");
  save("a/extend/types.txt", "Reds\n=====\ncap\n*END*");
  assert_error(try_load_path("a"), NAMEGEN_SYNTAX,
               "a/extend/river.cfg: syllable sets and team types can't extend; move this file to "
               "names/\na/extend/types.txt: *");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(files_of_a_pack_refer_to_each_other_in_any_order),
      GAME_TEST(a_reference_cant_lead_to_a_later_pack),
      GAME_TEST(a_target_may_go_and_come_back),
      GAME_TEST(a_reference_that_was_out_of_use_is_reported_when_it_comes_back),
      GAME_TEST(a_loop_is_refused_only_if_it_can_never_end),
      GAME_TEST(an_edit_that_closes_a_loop_through_a_later_pack_is_reported),
      GAME_TEST(a_hats_line_that_names_nothing_is_dropped),
      GAME_TEST(hats_need_a_generic_list),
      GAME_TEST(an_extension_follows_the_winner_while_it_is_of_its_kind),
      GAME_TEST(a_word_extends_the_word_of_its_number),
      GAME_TEST(an_extending_file_may_come_before_its_target),
      GAME_TEST(an_extension_adds_to_a_grammars_rules_and_a_hats_lines),
      GAME_TEST(sets_and_types_cant_extend),
  };
  return RUN_TESTS(tests);
}
