// A request's options, blocked text, `explain` and `extend`, by example.
#include "support.h"

static char *names_of(namegen *ng, const char *id, namegen_request request) {
  return join(every_name(ng, id, &request), "|");
}

static char *starting_with(namegen *ng, const char *start) {
  return names_of(ng, "a", (namegen_request){.starts_with = namegen_string(start)});
}

// Each part as text@file:line.
static const char *explained(namegen *ng, const char *id, const char *name) {
  const namegen_explanation *how;
  assert_ok(ng, namegen_explain(ng, namegen_string(id), namegen_string(name), &how));
  const char *all = "";
  for (const namegen_part *part = how->parts; part < how->parts + how->count; part++) {
    all = format("%s%s%s", all, *all ? "|" : "", part->text.bytes);
    if (part->file.bytes) all = format("%s@%s:%u", all, part->file.bytes, (unsigned)part->line);
  }
  namegen_free(how);
  return all;
}

static void lengths_are_in_code_points(void **state) {
  (void)state;
  namegen *ng = instance_with("a.txt", "Bo\n太郎\nZoe\xcc\x88\n𐌰𐌱𐌲\nAnna");
  assert_string_equal(names_of(ng, "a", (namegen_request){.max_length = 2}), "Bo|太郎");
  assert_string_equal(names_of(ng, "a", (namegen_request){.min_length = 3, .max_length = 3}),
                      "Zoë|𐌰𐌱𐌲");
  assert_fails(ng, try_generate(ng, "a", &(namegen_request){.min_length = 5}), NAMEGEN_NO_MATCH,
               "no name of \"a\" passes the filters");
  namegen_close(ng);
}

static void starts_are_compared_without_case(void **state) {
  (void)state;
  namegen *ng = instance_with("a.txt", "Émile\nEmma\nStraße\nΟδυσσεύς");
  assert_string_equal(starting_with(ng, "e"), "Emma");
  assert_string_equal(starting_with(ng, "e\xcc\x81"), "Émile");
  assert_string_equal(starting_with(ng, "STRASS"), "Straße");
  assert_string_equal(starting_with(ng, "ΟΔΥΣ"), "Οδυσσεύς");
  assert_string_equal(starting_with(ng, repeat("e", 5000)), "");
  namegen_close(ng);
}

static void a_word_agrees_with_the_whole_name_of_its_key(void **state) {
  (void)state;
  namegen *ng = instance_with("a.txt", "word\nprefix\nA\nB\nC\nsyllable\nd\ne\nword\nsuffix\nx\ny");
  for (int i = 0; i < 20; i++) {
    namegen_text key = namegen_string(format("%d", i));
    assert_string_equal(format("%s %s",
                               generate(ng, "a", &(namegen_request){.key = key, .word = 1}),
                               generate(ng, "a", &(namegen_request){.key = key, .word = 2})),
                        generate(ng, "a", &(namegen_request){.key = key}));
  }
  assert_fails(ng, try_generate(ng, "a", &(namegen_request){.word = 3}), NAMEGEN_UNKNOWN,
               "\"a\" has no word 3; its last is word 2");
  load_text(ng, "a.txt", "Ann Lee");
  assert_string_equal(generate(ng, "a", &(namegen_request){.word = 1}), "Ann Lee");
  namegen_close(ng);
}

static void a_keyed_name_ignores_unrelated_data(void **state) {
  (void)state;
  namegen *ng = instance_with("a.txt", "prefix\nA\nB\nC\nsyllable\nd\ne\nf\ng\nsuffix\nx\ny");
  for (int i = 0; i < 20; i++) {
    namegen_request request = {.key = namegen_string(format("%d", i)), .min_length = 5};
    const char *name = generate(ng, "a", &request);
    define_list(ng, format("other%d", i), LIST("{a}"));
    assert_string_equal(generate(ng, "A", &request), name);
  }
  namegen_close(ng);
}

static void blocked_text_is_found_across_parts_and_calls_add_up(void **state) {
  (void)state;
  namegen *ng = instance_with("a.txt", "prefix\nMas\nЖу\nsuffix\nse\nК");
  assert_ok(ng, namegen_block(ng, NULL, LIST("ß")));
  assert_string_equal(starting_with(ng, ""), "MasК|Жуse|ЖуК");
  assert_ok(ng, namegen_block(ng, NULL, LIST("Ук", " mas")));
  assert_string_equal(starting_with(ng, ""), "MasК|Жуse");
  assert_string_equal(explained(ng, "a", "Masse"), "Mas@a.txt:2|se@a.txt:5");
  assert_fails(ng, namegen_block(ng, NULL, LIST("s", "")), NAMEGEN_SYNTAX,
               "a blocked string is empty");
  assert_string_equal(starting_with(ng, ""), "MasК|Жуse");
  assert_ok(ng, namegen_block(ng, NULL, LIST("s")));
  assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_NO_MATCH,
               "every name of \"a\" that would do holds blocked text");
  namegen_close(ng);
}

static void each_format_explains_with_file_and_line(void **state) {
  (void)state;
  namegen *ng = instance_with("generic.txt", "# Note\nAnn\nZoë");
  assert_string_equal(explained(ng, "generic", "Zoe\xcc\x88"), "Zoë@generic.txt:3");
  load_text(ng, "a.txt", "Bo\n{generic} Jr");
  assert_string_equal(explained(ng, "a", "Ann Jr"), "Ann@generic.txt:2| Jr@a.txt:2");
  load_text(ng, "cap.cfg", "a");
  assert_string_equal(explained(ng, "hat.cap", "Bo"), "Bo@a.txt:1");
  load_text(ng, "b.txt", "word\nprefix\nA\nsyllable\nd\nword\nX");
  assert_string_equal(explained(ng, "b", "Add X"), "A@b.txt:3|d@b.txt:5|d@b.txt:5| |X@b.txt:7");
  load_text(ng, "c.grammar", "main={main}{end}|Ur\nend=g\nend=k");
  assert_string_equal(explained(ng, "c", "Urkg"), "Ur@c.grammar:1|k@c.grammar:3|g@c.grammar:2");
  load_text(ng, "d.markov", "Maria\nDario");
  assert_string_equal(explained(ng, "d", "Mario"), "Mario@d.markov:0");
  load_text(ng, "e.cfg", "name \"e\" {\nsyllablesStart = \"Av\nDer\"\nrules = \"Old_$s\" }");
  assert_string_equal(explained(ng, "e", "Old Der"), "Old @e.cfg:4|Der@e.cfg:3");

  const namegen_explanation *how;
  assert_fails(ng, namegen_explain(ng, namegen_string("d"), namegen_string("Maria"), &how),
               NAMEGEN_NO_MATCH, "\"d\" can't make the name \"Maria\"");
  namegen_close(ng);
}

static void a_grammar_explains_the_samples_spaces_that_it_tidied(void **state) {
  (void)state;
  namegen *ng = instance_with("a.markov", "Ma  ria\nDa  rio");
  load_text(ng, "b.grammar", "main={a}");
  assert_string_equal(names_of(ng, "b", (namegen_request){0}), "Da ria|Ma rio");
  assert_string_equal(explained(ng, "b", "Ma rio"), "Ma rio@a.markov:0");
  namegen_close(ng);
}

static void an_extension_is_as_if_its_entries_were_in_the_file(void **state) {
  (void)state;
  const namegen_word words[] = {{.prefix = {0}}, {.syllable = LIST("d"), .suffix = LIST("y")}};
  const struct {
    const char *filename, *text, *whole;
    namegen_spec spec;
  } cases[] = {
      {"a.txt", "Ann", "Ann\nBo\nCy", {.entries = LIST("Bo", "Cy")}},
      {"a.txt",
       "word\nprefix\nA\nword\nsuffix\nx",
       "word\nprefix\nA\nword\nsyllable\nd\nsuffix\nx\ny",
       {.kind = NAMEGEN_WORDS, .words = words, .word_count = 2}},
      {"a.markov",
       "Maria,Karin",
       "Maria,Karin,Dario",
       {.kind = NAMEGEN_MARKOV, .entries = LIST("Dario")}},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    namegen *ng = instance_with(cases[i].filename, cases[i].text);
    namegen *whole = instance_with(cases[i].filename, cases[i].whole);
    assert_ok(ng, namegen_extend(ng, NULL, namegen_string("a"), &cases[i].spec));
    assert_string_equal(fingerprint_of(ng), fingerprint_of(whole));
    for (size_t n = 0; n < 50; n++) {
      assert_string_equal(generate(ng, "a", NULL), generate(whole, "a", NULL));
    }
    namegen_close(ng);
    namegen_close(whole);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(lengths_are_in_code_points),
      cmocka_unit_test(starts_are_compared_without_case),
      cmocka_unit_test(a_word_agrees_with_the_whole_name_of_its_key),
      cmocka_unit_test(a_keyed_name_ignores_unrelated_data),
      cmocka_unit_test(blocked_text_is_found_across_parts_and_calls_add_up),
      cmocka_unit_test(each_format_explains_with_file_and_line),
      cmocka_unit_test(a_grammar_explains_the_samples_spaces_that_it_tidied),
      cmocka_unit_test(an_extension_is_as_if_its_entries_were_in_the_file),
  };
  return RUN_TESTS(tests);
}
