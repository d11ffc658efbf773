// Each key becomes a small grammar of its own, whose rule `main` picks other keys by their ids. So
// a file costs what its text does, and a mod can extend or replace one key.
#include "format/json/tracery.h"

#include "base/spelling.h"
#include "base/unicode.h"
#include "format/json/tracery_rule.h"

enum { MOST_COMPARED_KEYS = 100000 }; // For all of a file's suggestions together.

static const struct {
  const char *theirs, *ours;
} MODIFIERS[] = {
    {"capitalizeall", "capitalize_all"},
    {"s", "plural"},
    {"ed", "past"},
    {"uppercase", "upper"},
    {"lowercase", "lower"},
};

typedef struct {
  namegen_text name;
  bool is_defined, is_set; // By the object, and by an action.
  bool is_list;
  uint32_t line;
  size_t rule_count;      // Of those that aren't left out.
  NG_ARRAY(size_t) users; // The rules that pick it.
  namegen_text setting;   // The key of a setting that stands in for it.
  ng_definition *definition;
  size_t section;
} key;

typedef struct {
  key *owner;
  uint32_t line;
  size_t start, end; // Of its pieces.
  bool is_left_out;
} rule;

typedef NG_ARRAY(key *) key_array;

typedef struct {
  ng_reader *reader;
  ng_pool *pool;
  ng_map by_name;
  key_array keys; // The defined ones first.
  NG_ARRAY(rule) rules;
  ng_rule_pieces pieces;
  size_t compared_keys;
  bool is_plain; // It is only lists, whose # and brackets are text.
} parser;

static key *key_named(parser *p, namegen_text name) {
  bool is_new;
  key *found = ng_memo(p->pool, &p->by_name, name, sizeof *found, &is_new);
  if (is_new) {
    found->name = name;
    NG_PUSH(p->pool, p->keys, found);
  }
  return found;
}

static namegen_text id_of(const parser *p, const key *k) {
  return ng_join(p->pool, p->reader->id, ".", k->name);
}

// ---- Reading ----

static bool is_only_lists(const ng_json *grammar) {
  NG_EACH_JSON(member, grammar) {
    if (ng_equal(member->key, NG_ORIGIN)) return false;
    if (member->type == NG_JSON_STRING && ng_has_tracery_marks(member->text)) return false;
    if (member->type != NG_JSON_ARRAY) continue;
    NG_EACH_JSON(item, member) {
      if (item->type == NG_JSON_STRING && ng_has_tracery_marks(item->text)) return false;
    }
  }
  return true;
}

static void read_rule(parser *p, key *owner, const ng_json *value) {
  size_t start = p->pieces.count;
  if (value->type != NG_JSON_STRING) {
    NG_WARN(p->reader, NG_WARN_SKIPPED, value->line,
            "a rule of %q is left out, since it isn't a string; put it in double quotes",
            owner->name);
  } else if (ng_split_rule(p->reader, value->text, p->is_plain, value->line, &p->pieces)) {
    NG_PUSH(p->pool, p->rules, (rule){owner, value->line, start, p->pieces.count, false});
    owner->rule_count++;
  }
}

static void read_key(parser *p, const ng_json *member) {
  if (ng_trim(member->key).length == 0) {
    NG_WARN(p->reader, NG_WARN_SKIPPED, member->line, "this key has no name, so it is left out");
    return;
  }
  if (member->type == NG_JSON_OBJECT) {
    NG_WARN(p->reader, NG_WARN_UNUSED, member->line,
            "%q holds nested data, so it is passed over; a key holds a string, or an array of them",
            member->key);
    return;
  }
  key *k = key_named(p, member->key);
  k->is_list = member->type == NG_JSON_ARRAY;
  k->is_defined = true;
  k->line = member->line;
  if (!ng_check_entry(p->reader, id_of(p, k), member->line)) return;
  if (!k->is_list) {
    read_rule(p, k, member);
    return;
  }
  NG_EACH_JSON(item, member) read_rule(p, k, item);
}

static void note_uses(parser *p) {
  for (size_t r = 0; r < p->rules.count; r++) {
    for (size_t i = p->rules.items[r].start; i < p->rules.items[r].end; i++) {
      const ng_rule_piece *piece = &p->pieces.items[i];
      if (piece->directive == NG_BEGIN_ACTION && piece->text.length > 0)
        key_named(p, piece->text)->is_set = true;
      if (piece->directive != NG_PICK_KEY) continue;
      key *used = key_named(p, piece->text);
      NG_PUSH(p->pool, used->users, r);
    }
  }
}

// ---- Unknown keys ----

static bool is_input(const key *k) {
  return k->rule_count == 0 && k->is_set;
}

// An extension may pick the keys of the grammar that it extends.
static bool is_unknown(const parser *p, const key *k) {
  return k->rule_count == 0 && !k->is_set && !p->reader->document->extends;
}

static const char *suggestion_for(parser *p, const key *unknown) {
  const key *user = p->rules.items[unknown->users.items[0]].owner;
  ng_speller speller = ng_speller_for(unknown->name);
  for (size_t i = 0; i < p->keys.count && p->compared_keys < MOST_COMPARED_KEYS; i++) {
    const key *candidate = p->keys.items[i];
    if (candidate->rule_count > 0 && candidate != user) ng_consider(&speller, candidate->name);
    p->compared_keys++;
  }
  return ng_suggestion(p->pool, &speller);
}

static void leave_out_users(parser *p, const key *k, key_array *unknown) {
  const char *suggestion = k->is_defined ? "" : suggestion_for(p, k);
  for (size_t i = 0; i < k->users.count; i++) {
    rule *user = &p->rules.items[k->users.items[i]];
    if (user->is_left_out) continue;
    user->is_left_out = true;
    NG_WARN(p->reader, NG_WARN_SKIPPED, user->line,
            k->is_defined ? "a rule of %q is left out, since the key %q has no rule left%s"
                          : "a rule of %q is left out, since there is no key %q%s",
            user->owner->name, k->name, suggestion);
    user->owner->rule_count--;
    if (is_unknown(p, user->owner)) NG_PUSH(p->pool, *unknown, user->owner);
  }
}

static void leave_out_broken_rules(parser *p) {
  key_array unknown = {0};
  for (size_t i = 0; i < p->keys.count; i++) {
    if (is_unknown(p, p->keys.items[i])) NG_PUSH(p->pool, unknown, p->keys.items[i]);
  }
  for (size_t i = 0; i < unknown.count; i++) leave_out_users(p, unknown.items[i], &unknown);
}

// ---- Definitions ----

static ng_definition *new_grammar(parser *p, namegen_text id, uint32_t line) {
  return ng_add_key(p->reader->document, id, p->reader->id, line);
}

// Ids and settings ignore letter case. So a key that differs from an earlier one only in that is a
// further section of that one's grammar, under a name that no other rule or setting can have.
static void define_key(parser *p, key *k, ng_map *by_fold) {
  k->setting = ng_fold_copy(p->pool, k->name);
  void **slot = ng_map_at(p->pool, by_fold, k->setting);
  if (!*slot) *slot = k;
  key *first = *slot;
  if (first != k) k->setting = ng_join(p->pool, NG_TEXT(""), "|", k->name);
  if (k->rule_count == 0) return;
  if (!first->definition) {
    k->definition = first->definition = new_grammar(p, id_of(p, k), k->line);
    return;
  }
  k->definition = first->definition;
  k->section = k->definition->sections.count;
  ng_add_section(p->reader->document, k->definition, k->setting);
}

static namegen_text our_modifier(namegen_text name) {
  for (size_t i = 0; i < NG_COUNT_OF(MODIFIERS); i++) {
    if (ng_is_word(name, MODIFIERS[i].theirs)) return namegen_string(MODIFIERS[i].ours);
  }
  return name;
}

static void append_pick(parser *p, ng_definition *user, ng_rule_piece piece, uint32_t line) {
  ng_document *document = p->reader->document;
  const key *k = key_named(p, piece.text);
  namegen_text id = k->definition ? k->definition->id : is_input(k) ? NG_TEXT("") : id_of(p, k);
  if (id.length > 0) ng_add_reference(document, user, id, line, NG_NEEDED);
  if (k->definition && k->definition != user) k->definition->family->is_picked = true;
  ng_key_pick pick = {k->name, k->setting, id, k->section, .steps = {0}};
  for (namegen_text name; ng_split(&piece.modifiers, '.', &name);) {
    name = our_modifier(ng_trim(name));
    NG_PUSH(p->pool, pick.steps, name);
    ng_step step = ng_step_of_pick(document->pool, ng_copy(document->pool, name));
    if (step.kind != NG_NAMED_STEP) continue;
    NG_PUSH(document->pool, user->family->optional_steps,
            (ng_reference){step.spelling, step.key, .line = line});
  }
  ng_append_key_pick(p->pool, &p->reader->pattern, &pick);
}

static void add_entry(parser *p, ng_definition *grammar, size_t section, const rule *r) {
  ng_table *table = grammar->sections.items[section];
  ng_buffer *entry = &p->reader->pattern;
  entry->count = 0;
  for (size_t i = r->start; i < r->end; i++) {
    ng_rule_piece piece = p->pieces.items[i];
    table->has_references |= piece.directive != NG_NO_DIRECTIVE;
    if (piece.directive == NG_NO_DIRECTIVE) {
      ng_append(p->pool, entry, piece.text);
    } else if (piece.directive == NG_PICK_KEY) {
      append_pick(p, grammar, piece, r->line);
    } else {
      const key *k = ng_map_get(&p->by_name, piece.text);
      ng_append_directive(p->pool, entry, piece.directive,
                          k ? k->setting : ng_fold_copy(p->pool, piece.text));
    }
  }
  ng_table_add(p->reader->document->pool, table, ng_buffer_text(entry), r->line);
}

// Other programs start at these keys. One that picks nothing may be an ordinary list, as "root" is.
static const key *foreign_origin(const parser *p) {
  for (size_t i = 0; i < p->rules.count; i++) {
    const rule *r = &p->rules.items[i];
    const key *k = r->owner;
    if (k->users.count > 0 || !(ng_is_word(k->name, "start") || ng_is_word(k->name, "main") ||
                                ng_is_word(k->name, "root")))
      continue;
    for (size_t at = r->start; at < r->end; at++) {
      if (p->pieces.items[at].directive == NG_PICK_KEY) return k;
    }
  }
  return NULL;
}

// A grammar needs no origin, but one whose key is nearly that was meant to have it.
static void warn_of_misspelt_origin(parser *p) {
  ng_speller speller = ng_speller_for(NG_ORIGIN);
  const key *nearest = NULL;
  for (size_t i = 0; i < p->keys.count; i++) {
    const key *k = p->keys.items[i];
    if (k->is_defined && k->users.count == 0 && ng_consider(&speller, k->name)) nearest = k;
  }
  if (!nearest || speller.distance > 1) nearest = foreign_origin(p);
  if (!nearest) return;
  NG_WARN(p->reader, NG_WARN_KEYWORD, nearest->line,
          "nothing uses the key %q; did you mean %q, where a name starts?", nearest->name,
          NG_ORIGIN);
}

// One that another key picks is only a part of that one's names.
static void mark_only_list(const parser *p) {
  const key *only = NULL;
  for (size_t i = 0; i < p->keys.count; i++) {
    if (!p->keys.items[i]->is_list) continue;
    if (only) return;
    only = p->keys.items[i];
  }
  if (only && only->rule_count > 0 && only->section == 0 && only->users.count == 0)
    only->definition->family->is_only_list = true;
}

// The file's own id picks its origin, and so follows whatever extends that.
static void define_origin(parser *p) {
  key *origin = ng_map_get(&p->by_name, NG_ORIGIN);
  if (!origin && !p->reader->document->extends) {
    warn_of_misspelt_origin(p);
    mark_only_list(p);
  }
  if (!origin || origin->rule_count == 0 || p->reader->document->extends) return;
  NG_PUSH(p->pool, p->pieces, (ng_rule_piece){NG_PICK_KEY, NG_ORIGIN, NG_NO_TEXT});
  rule only = {origin, origin->line, p->pieces.count - 1, p->pieces.count, false};
  add_entry(p, new_grammar(p, p->reader->id, origin->line), 0, &only);
}

// The warnings say why, and a load that fails shows only its errors.
static void refuse_without_rules(ng_reader *reader) {
  ng_diagnostics *diagnostics = &reader->document->diagnostics;
  ng_add_as_errors(diagnostics, NAMEGEN_SYNTAX, &diagnostics->warnings);
  diagnostics->warnings.count = 0;
  NG_SYNTAX(reader, 0, "this grammar has no rule left");
}

void ng_read_tracery(ng_reader *reader, const ng_json *grammar) {
  parser p = {.reader = reader, .pool = reader->scratch, .is_plain = is_only_lists(grammar)};
  NG_EACH_JSON(member, grammar) read_key(&p, member);
  note_uses(&p);
  leave_out_broken_rules(&p);
  ng_map by_fold = {0};
  for (size_t i = 0; i < p.keys.count; i++) define_key(&p, p.keys.items[i], &by_fold);
  define_origin(&p);
  for (size_t i = 0; i < p.rules.count; i++) {
    const rule *r = &p.rules.items[i];
    if (!r->is_left_out) add_entry(&p, r->owner->definition, r->owner->section, r);
  }
  if (reader->document->definitions.count == 0 && reader->document->diagnostics.warnings.count > 0)
    refuse_without_rules(reader);
}
