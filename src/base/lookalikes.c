#include "base/lookalikes.h"

#include "base/skeleton.h"

// A run of letters without a branch. Links are indexes, and 0 is the root, which none leads to.
typedef struct {
  uint32_t first_letter;
  uint32_t start, end; // Of its letters among the trie's.
  uint32_t child;
  uint32_t siblings[2]; // A tree by the bits of their first letters, since a script has thousands.
  uint32_t names;       // That end with it.
} node;

typedef struct {
  NG_ARRAY(node) nodes;
  NG_ARRAY(uint32_t) letters;
} trie;

enum { FORWARD, BACKWARD };

struct ng_lookalikes {
  ng_pool *pool;
  uint32_t most_edits; // Between lookalikes.
  trie tries[2];
  size_t added_bytes, removed_bytes;
};

static size_t tries_in_use(const ng_lookalikes *all) {
  return all->most_edits > 0 ? 2 : 1;
}

static void reverse(ng_skeleton *name) {
  for (size_t i = 0, j = name->length; i + 1 < j; i++, j--) {
    uint32_t letter = name->letters[i];
    name->letters[i] = name->letters[j - 1];
    name->letters[j - 1] = letter;
  }
}

// The link that leads to the child with that letter, or is 0 and would.
static inline uint32_t *link_to(node *nodes, node *parent, uint32_t letter) {
  uint32_t *link = &parent->child;
  for (uint32_t bits = letter; *link && nodes[*link].first_letter != letter; bits >>= 1)
    link = &nodes[*link].siblings[bits & 1];
  return link;
}

// ---- Changes ----

ng_lookalikes *ng_lookalikes_new(ng_pool *pool, uint32_t distance) {
  ng_lookalikes *all = NG_NEW(pool, ng_lookalikes);
  *all = (ng_lookalikes){pool, .most_edits = distance - 1};
  for (size_t i = 0; i < tries_in_use(all); i++) NG_PUSH(pool, all->tries[i].nodes, (node){0});
  return all;
}

void ng_make_room_for_lookalikes(ng_lookalikes *all, size_t names, size_t bytes) {
  for (trie *t = all->tries; t < all->tries + tries_in_use(all); t++) {
    if (t->letters.count > INT32_MAX) ng_out_of_memory(all->pool);
    NG_RESERVE(all->pool, t->nodes, 2 * names);
    NG_RESERVE(all->pool, t->letters, bytes);
  }
}

bool ng_are_mostly_removed(const ng_lookalikes *all) {
  return all->removed_bytes > all->added_bytes / 2;
}

void ng_clear_lookalikes(ng_lookalikes *all) {
  all->added_bytes = all->removed_bytes = 0;
  for (trie *t = all->tries; t < all->tries + tries_in_use(all); t++) {
    t->nodes.items[0] = (node){0};
    t->nodes.count = 1;
    t->letters.count = 0;
  }
}

static uint32_t add_node(trie *t, uint32_t start, uint32_t end) {
  t->nodes.items[t->nodes.count] = (node){t->letters.items[start], start, .end = end};
  return (uint32_t)t->nodes.count++;
}

static uint32_t add_leaf(trie *t, const uint32_t *letters, size_t count) {
  uint32_t start = (uint32_t)t->letters.count;
  memcpy(t->letters.items + start, letters, count * sizeof *letters);
  t->letters.count += count;
  return add_node(t, start, (uint32_t)t->letters.count);
}

static void split(trie *t, node *upper, uint32_t at) {
  uint32_t lower = add_node(t, at, upper->end);
  t->nodes.items[lower].child = upper->child;
  t->nodes.items[lower].names = upper->names;
  upper->end = at;
  upper->child = lower;
  upper->names = 0;
}

// The node that the name ends with, which is made if there is none.
static node *node_for(trie *t, const ng_skeleton *name) {
  node *nodes = t->nodes.items, *n = nodes;
  for (size_t i = 0; i < name->length;) {
    uint32_t *link = link_to(nodes, n, name->letters[i]);
    if (!*link) *link = add_leaf(t, name->letters + i, name->length - i);
    n = &nodes[*link];
    uint32_t at = n->start;
    for (; at < n->end && i < name->length && t->letters.items[at] == name->letters[i]; i++) at++;
    if (at < n->end) split(t, n, at);
  }
  return n;
}

static void change_count(ng_lookalikes *all, namegen_text folded, int change) {
  ng_skeleton name;
  ng_make_skeleton(folded, &name);
  for (size_t i = 0; i < tries_in_use(all); i++) {
    if (i == BACKWARD) reverse(&name);
    node_for(&all->tries[i], &name)->names += (uint32_t)change;
  }
}

void ng_add_lookalike(ng_lookalikes *all, namegen_text folded) {
  change_count(all, folded, 1);
  all->added_bytes += folded.length;
}

void ng_remove_lookalike(ng_lookalikes *all, namegen_text folded) {
  change_count(all, folded, -1);
  all->removed_bytes += folded.length;
}

// ---- Searching ----

typedef struct {
  node *nodes;
  const uint32_t *letters;
  const uint32_t *second_half; // Of the name. The last edit that is allowed must lie in it.
  const uint32_t *end;         // Of the name.
  bool spares_first_half;      // Every edit must lie in the second.
  size_t steps;
} search;

// After some letters of a node.
typedef struct {
  node *node;
  uint32_t at;
} place;

static inline bool step(search *s, place *p, uint32_t letter) {
  s->steps++;
  if (p->at < p->node->end) return s->letters[p->at++] == letter;
  uint32_t child = *link_to(s->nodes, p->node, letter);
  *p = (place){&s->nodes[child], s->nodes[child].start + 1};
  return child != 0;
}

static bool ends_name(place p) {
  return p.at == p.node->end && p.node->names > 0;
}

static bool reaches_name(search *s, place p, const uint32_t *rest, uint32_t edits);

// Whether an edit that ends at this letter may be made.
static bool may_edit(const search *s, const uint32_t *letter, uint32_t edits) {
  return letter >= s->second_half || (edits > 1 && !s->spares_first_half);
}

// The place is after a letter that isn't the name's next. It is one more, or stands for that.
static bool reaches_past(search *s, place p, const uint32_t *rest, uint32_t edits) {
  return (rest < s->end && reaches_name(s, p, rest + 1, edits - 1)) ||
         reaches_name(s, p, rest, edits - 1);
}

static bool reaches_past_child(search *s, uint32_t child, const uint32_t *rest, uint32_t edits) {
  for (; child; child = s->nodes[child].siblings[1]) {
    node *n = &s->nodes[child];
    bool is_next = rest < s->end && n->first_letter == *rest;
    if ((!is_next && reaches_past(s, (place){n, n->start + 1}, rest, edits)) ||
        reaches_past_child(s, n->siblings[0], rest, edits))
      return true;
  }
  return false;
}

static bool reaches_after(search *s, place p, uint32_t letter, const uint32_t *rest,
                          uint32_t edits) {
  return step(s, &p, letter) && reaches_name(s, p, rest, edits);
}

// By any one letter, and then this one, with no edit left.
static bool reaches_across(search *s, uint32_t child, uint32_t letter, const uint32_t *rest) {
  for (; child; child = s->nodes[child].siblings[1]) {
    node *n = &s->nodes[child];
    if (reaches_after(s, (place){n, n->start + 1}, letter, rest, 0) ||
        reaches_across(s, n->siblings[0], letter, rest))
      return true;
  }
  return false;
}

// With a second edit, a letter may stand between the two in either name.
static bool reaches_by_swap(search *s, place p, const uint32_t *rest, uint32_t edits) {
  place far = p;
  if (edits > 1 && s->end - rest > 2 && may_edit(s, rest + 2, 1) && step(s, &far, rest[2]) &&
      reaches_after(s, far, rest[0], rest + 3, 0))
    return true;
  if (s->end - rest < 2 || !may_edit(s, rest + 1, edits) || !step(s, &p, rest[1])) return false;
  if (reaches_after(s, p, rest[0], rest + 2, edits - 1)) return true;
  if (edits < 2 || !may_edit(s, rest + 1, 1)) return false;
  if (p.at == p.node->end) return reaches_across(s, p.node->child, rest[0], rest + 2);
  return reaches_after(s, (place){p.node, p.at + 1}, rest[0], rest + 2, 0);
}

static bool reaches_by_edit(search *s, place p, const uint32_t *rest, uint32_t edits) {
  if (reaches_by_swap(s, p, rest, edits)) return true;
  if (!may_edit(s, rest, edits)) return false;
  if (rest < s->end && reaches_name(s, p, rest + 1, edits - 1)) return true;
  if (p.at == p.node->end) return reaches_past_child(s, p.node->child, rest, edits);
  return reaches_past(s, (place){p.node, p.at + 1}, rest, edits);
}

// An edit is only worth making where the letters differ.
static bool reaches_name(search *s, place p, const uint32_t *rest, uint32_t edits) {
  for (;; rest++) {
    if (rest == s->end && ends_name(p)) return true;
    bool may_differ = p.at == p.node->end || rest == s->end || s->letters[p.at] != *rest;
    if (edits > 0 && may_differ && reaches_by_edit(s, p, rest, edits)) return true;
    if (rest == s->end || !step(s, &p, *rest)) return false;
  }
}

// Either the first half has fewer than all the edits, or the second has none.
bool ng_has_lookalike(const ng_lookalikes *all, namegen_text folded, size_t *steps) {
  ng_skeleton name;
  ng_make_skeleton(folded, &name);
  bool has = false;
  for (size_t i = tries_in_use(all); i-- > 0 && !has;) {
    if (tries_in_use(all) > 1) reverse(&name);
    const trie *t = &all->tries[i];
    search s = {t->nodes.items, t->letters.items, name.letters + (name.length + (i == FORWARD)) / 2,
                name.letters + name.length, .spares_first_half = i == BACKWARD};
    has = reaches_name(&s, (place){s.nodes, 0}, name.letters, all->most_edits);
    *steps += s.steps;
  }
  return has;
}
