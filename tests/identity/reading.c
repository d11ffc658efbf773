#include "reading.h"

#include <ctype.h>

#include "world_files.h"

typedef struct {
  reading *r;
  const char *rest;
} cursor;

// What holds for the words of one pick.
typedef struct {
  language in;
  bool is_redrawn; // From today's files, and not as it was recorded.
  bool is_upper;
  pick *owner; // Of the variables.
} context;

// ---- Picks ----

pick *new_pick(list_id id) {
  pick *p = temporary(sizeof *p);
  p->list = id;
  return p;
}

static pick *copy_of(const pick *p) {
  if (!p) return NULL;
  pick *copy = memcpy(temporary(sizeof *p), p, sizeof *p);
  copy->first = copy_of(p->first);
  copy->next = copy_of(p->next);
  return copy;
}

static pick *find_under(const pick *outer, list_id id, size_t use) {
  pick *p = outer->first;
  while (p && (p->list != id || p->use != use)) p = p->next;
  return p;
}

pick *variable_of(const pick *owner, list_id id) {
  return find_under(owner, id, 0);
}

static pick *under(pick *outer, list_id id, size_t use) {
  pick *p = find_under(outer, id, use);
  if (p) return p;
  p = new_pick(id);
  p->use = use;
  p->next = outer->first;
  return outer->first = p;
}

// ---- Words ----

// A number or a chain's name runs to the next space.
static const char *take(cursor *c) {
  c->rest += *c->rest == ' ';
  size_t length = strcspn(c->rest, " ");
  bool is_opaque = isdigit(*c->rest) || tolower(*c->rest) == 'q';
  if (!is_opaque && length > WORD_LENGTH) length = WORD_LENGTH;
  char *word = format("%.*s", (int)length, c->rest);
  c->rest += length;
  return word;
}

static const char *peek(const cursor *c, size_t skipped) {
  cursor ahead = *c;
  for (; skipped > 0; skipped--) take(&ahead);
  char *word = (char *)take(&ahead);
  for (char *letter = word; *letter; letter++) *letter = (char)tolower(*letter);
  return word;
}

static void complain(const cursor *c, const char *expected) {
  if (!c->r->fault) c->r->fault = format("expected %s before \"%s\"", expected, c->rest);
}

static void expect(cursor *c, context x, const char *word) {
  char *expected = format("%s", word);
  for (char *letter = expected; x.is_upper && *letter; letter++) *letter = (char)toupper(*letter);
  cursor before = *c;
  if (strcmp(take(c), expected) != 0) complain(&before, expected);
}

// ---- Uses ----

static void read_pick(cursor *c, context x, pick *p, item_step step);

// Returns false if the word is no entry of that list.
static bool learn_entry(const cursor *c, pick *p, const char *word) {
  const list *l = &c->r->w->lists[p->list];
  const entry *e = entry_of_word(c->r->w, word);
  if (e && e->list == p->list) p->entry = e;
  for (size_t i = 0; e && i < l->count; i++) {
    if (l->entries[i]->is_lone_reference && l->entries[i]->items[0][0].list == e->list)
      p->entry = l->entries[i];
  }
  if (!p->entry) complain(c, format("an entry of %s", l->name));
  return p->entry != NULL;
}

static void read_word(cursor *c, context x, pick *p, item_step step) {
  if (!p->entry && !learn_entry(c, p, peek(c, step == AND_TAG))) return;
  const entry *e = p->entry;
  language in = language_of(c->r->w, e, x.in);
  bool has_cell = !in || c->r->w->lists[p->list].in[in].has_columns;
  if (step != TAG_AS_STEP || !has_cell) expect(c, x, in ? word_in(in, e->word) : own_word_of(e));
  if (step == TAG_AS_STEP) expect(c, x, has_cell ? word_in(in, e->tag) : MODIFIERS_WORD);
  if (step == AND_TAG) expect(c, x, word_in(has_cell ? in : OWN_TEXT, e->tag));
}

static void read_text(cursor *c, context x, const char **text) {
  if (!*text) *text = peek(c, 0);
  expect(c, x, *text);
}

// The original's entry may stay, as a setting's does, or have its pair in an extension. That is no
// pick of the language's, and a patch may take its translation away.
static void read_own_pick(cursor *c, context x, pick *p) {
  const char *word = peek(c, 0), *passing = NULL;
  bool is_originals =
      p->entry ? entry_of_word(c->r->w, word) == p->entry : word[0] == word_in(OWN_TEXT, 0)[0];
  read_text(c, x, is_originals && !p->own_pick[x.in] ? &passing : &p->own_pick[x.in]);
}

static void read_syllables(cursor *c, context x, pick *p) {
  for (size_t n = 1; !p->syllables; n++) {
    const entry *e = entry_of_word(c->r->w, peek(c, n));
    if (!e || e->list != p->list + 2) p->syllables = n + 1;
  }
  for (size_t n = 1; n <= p->syllables; n++) {
    list_id section = p->list + (n == 1 ? 1 : n < p->syllables ? 2 : 3);
    read_word(c, x, under(p, section, n), NO_STEP);
  }
}

static void read_items(cursor *c, context x, pick *p, const entry *e) {
  language in = language_of(c->r->w, e, x.in);
  if (!e->is_lone_reference) expect(c, x, word_in(in, e->word));
  size_t uses[LIST_COUNT] = {0};
  for (const item *it = e->items[in]; it < e->items[in] + e->item_count; it++) {
    pick *use =
        it->is_variable ? under(x.owner, it->list, 0) : under(p, it->list, ++uses[it->list]);
    read_pick(c, x, use, it->step);
  }
}

static void read_pattern(cursor *c, context x, pick *p) {
  const list *l = &c->r->w->lists[p->list];
  if (!p->entry && !learn_entry(c, p, peek(c, 0))) return;
  const entry *e = x.is_redrawn && l->has_one_pattern ? l->entries[0] : p->entry;
  if (x.is_redrawn && e->is_deleted) {
    c->r->lacks_pattern = true;
    x.in = OWN_TEXT;
    x.is_redrawn = false;
  }
  if (l->file == p->list) x.owner = p;
  read_items(c, x, p, e);
}

static void read_short_form(cursor *c, context x, pick *p) {
  c->r->lacks_pattern |=
      x.is_redrawn && p->entry && p->entry->is_deleted && !c->r->w->lists[PERSON].has_one_pattern;
  c->r->may_lack_pattern |= c->r->w->has_lost_pattern;
  x.owner = p;
  read_pattern(c, x, under(p, PERSON_SHORT, 0));
}

static void read_pick(cursor *c, context x, pick *p, item_step step) {
  const list *l = &c->r->w->lists[p->list];
  x.is_upper |= step == UPPER;
  if (c->r->setting && c->r->setting->list == p->list) {
    p->entry = c->r->setting;
    memset((void *)p->own_pick, 0, sizeof p->own_pick);
  }
  if (l->in[x.in].is_own_list) {
    read_own_pick(c, x, p);
  } else if (step == SHORT_AS_STEP || step == SHORT_AS_CELL) {
    read_short_form(c, x, p);
  } else if (l->shape == OPAQUE) {
    read_text(c, x, &p->text);
  } else if (l->shape == SYLLABLES) {
    read_syllables(c, x, p);
  } else if (l->shape == PATTERNS) {
    read_pattern(c, x, p);
  } else {
    read_word(c, x, p, step);
  }
}

pick *read_name(reading *r, const pick *known, const char *name) {
  cursor c = {r, name};
  pick *root = copy_of(known);
  context x = {r->in, r->in || r->setting, .owner = root};
  if (r->is_form) {
    read_items(&c, x, new_pick(r->form), r->w->lists[r->form].entries[0]);
  } else {
    read_pick(&c, x, root, NO_STEP);
  }
  if (*c.rest) complain(&c, "the end");
  return root;
}
