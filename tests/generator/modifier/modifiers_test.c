// Modifiers: their lines, their errors, the functions in C, and the English that is built in.
#include "base/unicode.h"
#include "embed/embedded.h"
#include "format/lines/modifier.h"
#include "generator/modifier/modifier.h"
#include "support.h"

static ng_heap heap;
static ng_pool pool;

static const ng_document *read_document(const char *text) {
  ng_author author = {.file = NG_TEXT("m.modifier")};
  ng_reader reader = {.document = ng_document_new(&pool, author, false),
                      .scratch = &pool,
                      .text = namegen_string(text),
                      .stem = NG_TEXT("m"),
                      .id = NG_TEXT("folder.m")};
  ng_read_modifier(&reader);
  return reader.document;
}

static void add_lines(ng_modifier *modifier, const char *lines) {
  const ng_document *document = read_document(lines);
  assert_string_equal(ng_join_errors(&pool, &document->diagnostics).bytes, "");
  assert_int_equal(document->diagnostics.warnings.count, 0);
  NG_PUSH(&pool, modifier->tables, document->definitions.items[0]->sections.items[0]);
}

static const char *modified(const ng_modifier *modifier, const char *text) {
  namegen_name result;
  size_t work = 0;
  if (!ng_modify(modifier, namegen_string(text), NG_COMMON_CASING, &result, &work))
    return "(too long)";
  assert_int_equal(strlen(result.text), result.length);
  return format("%s", result.text);
}

// `how` is a function's name, or lines.
static const char *apply(const char *how, const char *text) {
  ng_modifier modifier = {.function = ng_find_text_function(namegen_string(how))};
  if (!modifier.function) add_lines(&modifier, how);
  return modified(&modifier, text);
}

#define assert_gives(how, text, expected) assert_string_equal(apply(how, text), expected)

// Names depend on the work too.
static void assert_index_changes_nothing(ng_modifier plain, const ng_indexed_line *index,
                                         namegen_text text) {
  ng_modifier indexed = plain;
  indexed.english = plain.tables.items[0];
  indexed.english_index = index;
  namegen_name expected, actual;
  size_t expected_work = 0, work = 0;
  assert_true(ng_modify(&plain, text, NG_COMMON_CASING, &expected, &expected_work));
  assert_true(ng_modify(&indexed, text, NG_COMMON_CASING, &actual, &work));
  assert_string_equal(actual.text, expected.text);
  assert_int_equal(work, expected_work);
}

static size_t count_wrong_english(const ng_embedded_file *file) {
  ng_modifier modifier = {0};
  add_lines(&modifier, file->bytes);
  int stem = (int)strcspn(file->name, ".");
  const char *path = source_path(format("tests/fixtures/english/%.*s.txt", stem, file->name));
  const ng_indexed_line *index = ng_index_lines(&pool, modifier.tables.items[0]);
  size_t cases = 0, wrong = 0;
  for (ng_lines lines = ng_lines_of(read_file(path)); ng_next_entry(&lines); cases++) {
    namegen_text expected = lines.text, text;
    ng_split(&expected, '=', &text);
    for (namegen_text part = ng_trim(text); part.length > 0; part.length--) {
      if (ng_is_utf8(part)) assert_index_changes_nothing(modifier, index, part);
    }
    const char *result = modified(&modifier, string_of(ng_trim(text)));
    if (ng_equal(namegen_string(result), ng_trim(expected))) continue;
    print_error("%s:%u: %s, not %s\n", path, lines.number, string_of(lines.text), result);
    wrong++;
  }
  assert_true(cases > 0);
  return wrong;
}

static void english(void **state) {
  (void)state;
  size_t files = 0, wrong = 0;
  for (; ng_modifier_files[files].name; files++) {
    wrong += count_wrong_english(&ng_modifier_files[files]);
  }
  assert_int_equal(files, 6);
  assert_int_equal(wrong, 0);
}

static void the_first_line_that_fits_the_whole_text_wins(void **state) {
  (void)state;
  const char *demonym = "# People\r\n*[aeiou]y = &an\r\n\r\n*y\t=\t*ian\r\n* = &er";
  assert_gives(demonym, "Torbay", "Torbayan");
  assert_gives(demonym, "FENBY", "FENBian");
  assert_gives(demonym, "y", "ian");
  assert_gives(demonym, "York", "Yorker");
  assert_gives("York = Yorkie", "Yorkork", "Yorkork");
  assert_gives("ab*ba = -", "aba", "aba");
  assert_gives("a*z = *&*", "AbZ", "bAbZb");
  assert_gives("*[*=[~] = *", "a=", "a");
  assert_gives("a~b = c=d", "a~b", "c=d");
  assert_gives("*p[hf]* = &!", "SaPPHo", "SaPPHo!");
  assert_gives("a*b*c = x", "abc", "x");
  assert_gives("a*a*a = x", "aba", "aba");
  assert_gives("x =", "x", "");
  assert_gives("", "x", "x");
}

static void lines_fit_in_any_script_and_case(void **state) {
  (void)state;
  assert_gives("*[ВН] = &а", "Иванов", "Иванова");
  assert_gives("*ος = *οι", "ΛΟΓΟΣ", "ΛΟΓοι");
  assert_gives("[éè]* = l'&", "École", "l'École");
  assert_gives("*[山川] = &の", "富士山", "富士山の");
  assert_gives("k*k = *", "\xe2\x84\xaa-\xe2\x84\xaa", "-"); // The kelvin sign is longer than k.
}

static void a_tilde_keeps_capitals(void **state) {
  (void)state;
  assert_gives("*man = *men", "Old Man", "Old men");
  assert_gives("*man ~ *men", "Old Man", "Old Men");
  assert_gives("*man ~ *men", "Swordsman", "Swordsmen");
  assert_gives("*man ~ *men", "OLD MAN", "OLD MEN");
  assert_gives("le * ~ les *", "Le chat", "Les chat");
  assert_gives("*x ~ &es", "X", "Xes");
  assert_gives("*fuss ~ *füße", "FUSS", "FÜSSE");
  assert_gives("человек ~ люди", "Человек", "Люди");
  assert_gives("*ος ~ *ή", "ΚΑΛΟΣ", "ΚΑΛΗ");
}

static void before_limits_the_lines_below_it(void **state) {
  (void)state;
  const char *lines = "a of b = whole\nbefore OF\nbefore из\n*x = &es\n*y = &!";
  assert_gives(lines, "a of b", "whole");
  assert_gives(lines, "old box Of wax of Sky", "old boxes Of wax of Sky");
  assert_gives(lines, "box ИЗ sky of", "boxes ИЗ sky of");
  assert_gives(lines, "of box", "of boxes");
  assert_gives(lines, "box office toy", "box office toy!");
  assert_gives(lines, "jar of wax", "jar of wax");
  assert_gives("before of = x", "before of", "x");
}

#define CLASSES "V: a e i o u ai\nP: p t k\nB: b d g\n"

static void assert_cases(const char *const (*cases)[3], size_t count) {
  for (size_t i = 0; i < count; i++)
    assert_gives(format(CLASSES "%s", cases[i][0]), cases[i][1], cases[i][2]);
}

static void rewrites_change_letters_where_they_stand(void **state) {
  (void)state;
  static const char *const CASES[][3] = {
      {"P > B / V _ V", "patakat", "padagat"},
      {"P>B/V_V", "atata", "adada"},
      {"p\t->\tb\nt → d\nk > ∅\na > \"\"", "patka", "bd"},
      {"a > b / a _", "aaaa", "abbb"}, // It sees the text as it was.
      {"p --> b\nt –> d\nk ⇒ ⌀", "patka", "bada"},
      {"o > ø\na > \"0\"\n1 > 10\nØ > oe\n“ > '", "“oa1", "'oe010"},
      {"aa > b", "aaaaa", "bba"},
      {"a > b\nb > c", "ab", "cc"},
      {"V > x", "aia", "xx"},
      {"V > x / _ i", "ai", "ai"}, // The longest member is taken, and never given back.
      {"t > x / k V _", "kait kat kt", "kaix kax kt"},
      {"t > x / a b _ c d", "abtcd batcd abtdc", "abxcd batcd abtdc"},
      {"s P V > P B", "spa ski", "pb kg"},
      {"S: s, sh, \",\"\nZ: z zh \";\"\nS > Z", "shas,", "zhaz;"},
      {"V: y\nV > x", "ay", "ax"},
      {"h > / _ #", "ah ah-oh ah'a ah' h2", "a a-o ah'a a' h2"},
      {"> e / # _", "a - b", "ea - eb"},
      {"> e / _ #", "a - b", "ae - be"},
      {"> \"-\"", "ab", "-a-b-"},
      {"> i / P _ P", "ptk", "pitik"},
      {"' > / _ #\n' > / # _", "'a'a'", "a'a"},
      {"a > / _ # V", "la ile, la ville", "l ile, la ville"},
      {"b > p / t # _", "at - bo bo", "at - po bo"},
      {"\"#_>/\" > \"\"\"\"", "a#_>/", "a\""},
      {"\"P\" > x", "pt", "xt"},
      {"ж > zh\n山 > yama", "жук富士山", "zhук富士yama"},
      {"ẹ > e\n> x / ọ _", "ẹ́ẹọ́", "ẹ́eọ́"},
      {"σ > ς / _ #", "σοσ", "σος"},
      {"a >\n> x\n* = y", "aa", ""},
  };
  assert_cases(CASES, COUNT_OF(CASES));
}

static void rewrites_keep_a_words_capitals(void **state) {
  (void)state;
  static const char *const CASES[][3] = {
      {"> e / # _ s P", "Spata SPATA spata", "Espata ESPATA espata"},
      {"h >", "Hha H'a McHale H bo", "A 'A McAle  bo"},
      {"þ > th", "Þór ÞÓR Þ", "Thór THÓR Th"},
      {"sh > x\nx > ks", "SH Sha", "KS Ksa"},
      {"Sh > Ж", "Masha Shura", "Maжa Жura"},
      {"mac > \"Mc\"", "macleod", "Mcleod"},
      {"> al- / # _", "Rashid", "al-Rashid"},
      {"' > h / # _", "'Ana", "Hana"},
      {"- >", "Iron-Hall iron-Hall IRON-HALL", "Ironhall Ironhall IRONHALL"},
      {"- >\nh > x", "iron-Hall", "Ironxall"},
      {"\"van der\" > \"von dem\"", "Van der Berg, van Der", "Von dem Berg, von Dem"},
      {"ss > ß", "GROSS Gross", "GROSS Groß"},
      {"> s / _ #", "ARN Arn", "ARNS Arns"},
      {"e > ά", "BE Eb", "BΑ Άb"},
      {"x > y", "İzmir ΟΔΌΣ ǅx", "İzmir ΟΔΌΣ ǅy"},
  };
  assert_cases(CASES, COUNT_OF(CASES));
}

static void rewrites_hand_on_to_other_lines(void **state) {
  (void)state;
  const char *lines = "o > u\n*us = *o\nu > y\nbefore af\na > ee\n*e = &!";
  assert_gives(lines, "lopos", "lupo");
  assert_gives(lines, "bon", "byn");
  assert_gives(lines, "ba af ba", "bee! af ba");
  // Lines that have always had another meaning.
  assert_gives("a > b = c", "a > b", "c");
  assert_gives("V: a = c", "v: a", "c");
  assert_gives("before >\n* = &s", "a > b", "as > b");
  ng_modifier modifier = {.function = ng_find_text_function(NG_TEXT("upper"))};
  add_lines(&modifier, "V: a\nV > e");
  add_lines(&modifier, "x > y\nV: e\nV > i");
  assert_string_equal(modified(&modifier, "ax"), "IY");
}

static void tables_are_tried_in_order_and_then_the_function(void **state) {
  (void)state;
  ng_modifier modifier = {.function = ng_find_text_function(NG_TEXT("upper"))};
  add_lines(&modifier, "i = İ");
  add_lines(&modifier, "[ij] = second");
  assert_string_equal(modified(&modifier, "i"), "İ");
  assert_string_equal(modified(&modifier, "j"), "second");
  assert_string_equal(modified(&modifier, "k"), "K");
}

static void functions(void **state) {
  (void)state;
  static const char *const CASES[][3] = {
      {"capitalize", "élan vital", "Élan vital"},
      {"capitalize", "mcDonald", "McDonald"},
      {"capitalize", "«иван»", "«Иван»"},
      {"capitalize", "2nd fleet", "2nd fleet"},
      {"capitalize", "ǆep", "ǅep"},
      {"capitalize", "ﬁre", "Fire"},
      {"capitalize", "ß", "Ss"},
      {"capitalize", "ʻohana", "ʻOhana"},
      {"capitalize", "თბილისი", "თბილისი"},
      {"capitalize", "北a", "北a"},
      {"capitalize_all", "king's half-orc señor", "King's Half-Orc Señor"},
      {"capitalize_all", "the 2nd (old) guard", "The 2nd (Old) Guard"},
      {"upper", "Straße ẞ ÿ ǆ ﬃ ɤ", "STRASSE ẞ Ÿ Ǆ FFI ɤ"},
      {"upper", "λόγος ян 北", "ΛΟΓΟΣ ЯН 北"},
      {"upper", "Άννα Ευαγγέλου-Ζωή", "ΑΝΝΑ ΕΥΑΓΓΕΛΟΥ-ΖΩΗ"},
      {"upper", "Μάιος ρολόι άυλος νεράιδα", "ΜΑΪΟΣ ΡΟΛΟΪ ΑΫΛΟΣ ΝΕΡΑΪΔΑ"},
      {"upper", "Αίας Παύλος πρώιμος", "ΑΙΑΣ ΠΑΥΛΟΣ ΠΡΩΙΜΟΣ"},
      {"upper", "Αδελαΐδα Ταΰγετος Λαϊκή", "ΑΔΕΛΑΪΔΑ ΤΑΫΓΕΤΟΣ ΛΑΪΚΗ"},
      {"upper", "Ήρα ή Ηώ", "ΗΡΑ Ή ΗΩ"},
      {"upper", "Ἀθηνᾶ Ῥόδος ᾠδῇ ᾱ", "ΑΘΗΝΑ ΡΟΔΟΣ ΩΙΔΗΙ Ᾱ"},
      {"upper", "α\xcc\x81ι José", "ΑΪ JOSÉ"}, // The accent is a code point of its own.
      {"capitalize", "άννα", "Άννα"},
      {"lower", "ΟΔΥΣΣΕΥΣ, Σ", "οδυσσευς, σ"},
      {"lower", "İSTANBUL ẞ ЯН", "istanbul ß ян"},
      {"initial", "Ян", "Я"},
      {"initial", "'von Arn", "v"},
      {"initial", "#42", "4"},
      {"initial", "किरण", "कि"},
      {"initial", "प्रीति", "प्री"},
      {"initial", "स्त्री", "स्त्री"},
      {"initial", "क् ष", "क्"},
      {"initial", "क्a", "क्"},
      {"initial", "क्\xe2\x80\x8cष", "क्"}, // A non-joiner.
      {"initial", "শ্রেয়া", "শ্রে"},
      {"initial", "ಶ್ರೀಧರ", "ಶ್ರೀ"},
      {"initial", "ស្រីមុំ", "ស្រី"},
      {"initial", "ශ්\xe2\x80\x8dරියා", "ශ්\xe2\x80\x8dරි"}, // A joiner.
      {"initial", "ස්වර්ණා", "ස්"},
      {"initial", "ஸ்ரீதர்", "ஸ்ரீ"},
      {"initial", "க்ஷேமா", "க்ஷே"},
      {"initial", "ஸ்டாலின்", "ஸ்"},
      {"initial", "เอก", "อ"},
      {"initial", "น้ำฝน", "น้ำ"},
      {"initial", "ｶﾞｸ", "ｶﾞ"},
      {"initial", "\xe1\x84\x80\xe1\x86\x9e\xe1\x86\xab가", "\xe1\x84\x80\xe1\x86\x9e\xe1\x86\xab"},
      {"initial", "...", ""},
      {"roman", "1994", "MCMXCIV"},
      {"roman", "3999", "MMMCMXCIX"},
      {"roman", "014", "XIV"},
      {"roman", "0", "0"},
      {"roman", "4000", "4000"},
      {"roman", "-1", "-1"},
      {"roman", "99999999999999999999", "99999999999999999999"},
  };
  for (size_t i = 0; i < COUNT_OF(CASES); i++) assert_gives(CASES[i][0], CASES[i][1], CASES[i][2]);
  assert_null(ng_find_text_function(NG_TEXT("plural")));
  assert_null(ng_text_function_name(6).bytes);
}

static void every_code_point_gives_valid_text(void **state) {
  (void)state;
  for (size_t i = 0; ng_text_function_name(i).bytes; i++) {
    ng_modifier modifier = {.function = ng_find_text_function(ng_text_function_name(i))};
    for (int32_t c = ' '; c < 0x20000; c = c == 0xd7ff ? 0xe000 : c + 1) {
      char bytes[NG_MAX_UTF8_BYTES];
      namegen_text text = {bytes, ng_utf8_encode(c, bytes)};
      namegen_name result;
      size_t work = 0;
      assert_true(ng_modify(&modifier, text, NG_COMMON_CASING, &result, &work));
      assert_true(ng_is_utf8((namegen_text){result.text, result.length}));
      assert_int_equal(strlen(result.text), result.length);
    }
  }
}

static void words(void **state) {
  (void)state;
  namegen_text text = NG_TEXT(" a  half-orc\xe3\x80\x80北 ");
  assert_text(ng_word_of(text, 1), "a");
  assert_text(ng_word_of(text, 2), "half-orc");
  assert_text(ng_word_of(text, -1), "北");
  assert_text(ng_word_of(text, -3), "a");
  static const int32_t MISSING[] = {0, 4, -4, INT32_MAX, INT32_MIN};
  for (size_t i = 0; i < COUNT_OF(MISSING); i++) assert_text(ng_word_of(text, MISSING[i]), "");
}

static void assert_one(const ng_problems *problems, const char *part) {
  assert_int_equal(problems->count, 1);
  const char *message = ng_message_of(&pool, &problems->items[0]).bytes;
  if (!strstr(message, "m.modifier:2:") || !strstr(message, part)) give_up("%s", message);
}

static void bad_lines_say_what_is_wrong(void **state) {
  (void)state;
  static const char *const CASES[][2] = {
      {"fox foxes", "has no ="},
      {"before", "has no ="},
      {"before *", "has no ="},
      {"= x", "nothing on the left"},
      {"*a*b* = x", "more than two *"},
      {"*a* = *", "could be either"},
      {"*[ab = x", "a [ with no ]"},
      {"ab] = x", "a ] with no ["},
      {"*[] = x", "no letters between"},
      {"y ~ *ies", "none on the left"},
      {"a\x10 = b", "control character"},
      {"a = b\tc", "a tab"},
      {">", "nothing on either side"},
      {"a > b > c", "a > out of place"},
      {"a # > b", "a # out of place"},
      {"a > b _ c", "a _ out of place"},
      {"a > b / c", "no _ after its /"},
      {"a > b / _ c _", "a _ out of place"},
      {"\"a > b", "isn't closed"},
      {"\">\"", "no > outside quotes"},
      {"“-” > x", "curly quotes"},
      {"s > “ ”", "curly quotes"},
      {"s > „ “", "curly quotes"},
      {"s > 'z'", "single or curly quotes"},
      {"h > 0 / _ #", "\"0\" for the digit"},
      {"h > Ø / _ #", "a small ø"},
      {"Ø > e / # _ s", "leave that side empty"},
      {"—>-", "to change a dash"},
      {"*y > *ies", "only a line with = knows"},
      {"[ae] > i", "list choices in a class"},
      {"a, e > i", "list choices in a class"},
      {"C > x", "no class C above it"},
      {"a > b / sV _", "the class V inside"},
      {"a > V", "none on the left"},
      {"a\x10 > b", "control character"},
      {"C:", "no members"},
      {"C: V b", "holds no class"},
      {"C: a #\nC > x", "no class can hold"},
      {"C: a \"\"", "an empty member"},
      {"Vowels: a e", "one capital"},
  };
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    const ng_document *document = read_document(format("V: a e\n%s", CASES[i][0]));
    assert_int_equal(document->diagnostics.status, NAMEGEN_SYNTAX);
    assert_one(&document->diagnostics.errors, CASES[i][1]);
  }
  assert_one(&read_document("\n*[a-z] = x")->diagnostics.warnings, "no range");
  assert_one(&read_document("\nt => d")->diagnostics.warnings, "is no rewrite");
  assert_one(&read_document("\nt = d / a _ a")->diagnostics.warnings, "is no rewrite");
  assert_one(&read_document("\np t k > b d g")->diagnostics.warnings, "all in a row");
  assert_one(&read_document("\nt > d / _ a e i")->diagnostics.warnings, "all in a row");
  assert_one(&read_document("\nV: aeiou")->diagnostics.warnings, "only one member");
  namegen_text errors = ng_join_errors(&pool, &read_document("V: a e\nB: b\nV > B")->diagnostics);
  assert_non_null(strstr(errors.bytes, "pairs V, a class of 2, with B, a class of 1"));
}

static uint64_t hash_of(const char *lines) {
  return ng_definition_hash(read_document(lines)->definitions.items[0]);
}

static void only_meaning_changes_the_hash(void **state) {
  (void)state;
  assert_true(hash_of("*[Я]Y=*ies") == hash_of("# Nouns\n  *[я]y  =  *ies\n"));
  assert_true(hash_of("*y = *ies") != hash_of("*y = *IES"));
  assert_true(hash_of("*y = *ies") != hash_of("*y ~ *ies"));
  assert_text(read_document("")->definitions.items[0]->id, "m");
}

static size_t work_of(const char *lines) {
  ng_modifier modifier = {0};
  add_lines(&modifier, lines);
  namegen_name result;
  size_t work = 0;
  assert_true(ng_modify(&modifier, NG_TEXT("z"), NG_COMMON_CASING, &result, &work));
  return work;
}

static void limits(void **state) {
  (void)state;
  const char *longest = repeat("a", NAMEGEN_MAX_NAME_BYTES);
  assert_gives("* = &", longest, longest);
  assert_gives("* = &s", longest, "(too long)");
  assert_gives("upper", repeat("ɐ", NAMEGEN_MAX_NAME_BYTES / 2), "(too long)");
  assert_int_equal(read_document(format("%sa = b", longest))->diagnostics.status, NAMEGEN_LIMIT);
  assert_int_equal(work_of(""), 1);
  assert_int_equal(work_of(repeat("*a = b\n", 1600)), 101);
  assert_in_range(work_of(format("[%s] = b", repeat("a", 1000))), 10, 20);
  assert_gives(repeat("a > aa\n", 10), "a", longest);
  assert_gives(repeat("a > aa\n", 11), "a", "(too long)");
  assert_gives("a > é", longest, "(too long)");
  assert_gives("before a\nb > bb", format("b %s", repeat("a ", 511)), "(too long)");
  assert_int_equal(read_document(format("%s > b", longest))->diagnostics.status, NAMEGEN_LIMIT);
  assert_int_equal(work_of(repeat("a > b\n", 1600)), 101);
  // It would take minutes to finish.
  const char *slow = format("A: %s\n%s", repeat("a ab ", 200),
                            repeat(format("%sb > c\n", repeat("A ", 500)), 500));
  assert_gives(slow, format("b%s", longest + 1), "(too long)");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(english),
      cmocka_unit_test(the_first_line_that_fits_the_whole_text_wins),
      cmocka_unit_test(lines_fit_in_any_script_and_case),
      cmocka_unit_test(a_tilde_keeps_capitals),
      cmocka_unit_test(before_limits_the_lines_below_it),
      cmocka_unit_test(rewrites_change_letters_where_they_stand),
      cmocka_unit_test(rewrites_keep_a_words_capitals),
      cmocka_unit_test(rewrites_hand_on_to_other_lines),
      cmocka_unit_test(tables_are_tried_in_order_and_then_the_function),
      cmocka_unit_test(functions),
      cmocka_unit_test(every_code_point_gives_valid_text),
      cmocka_unit_test(words),
      cmocka_unit_test(bad_lines_say_what_is_wrong),
      cmocka_unit_test(only_meaning_changes_the_hash),
      cmocka_unit_test(limits),
  };
  ng_pool_init(&pool, &heap);
  int failures = RUN_TESTS(tests);
  ng_pool_clear(&pool);
  return failures;
}
