#include "store/questions.h"

// A script can make up ids without end. Past this many, it counts as having read everything.
enum { MOST_QUESTIONS = 4096 };

static void add_question(ng_questions *questions, ng_map *asked, namegen_text key,
                         ng_interest interest) {
  ng_question *question = NG_NEW(questions->pool, ng_question);
  *question = (ng_question){ng_copy(questions->pool, key), interest};
  *ng_map_at(questions->pool, asked, question->key) = question;
}

// `has` runs in no frame of its own, so a jump from here would cross the script's interpreter.
static void try_to_add_question(ng_questions *questions, ng_map *asked, namegen_text key,
                                ng_interest interest) {
  ng_heap *heap = questions->pool->heap;
  jmp_buf escape, *outer = heap->escape;
  heap->escape = &escape;
  if (setjmp(escape)) {
    questions->ran_out_of_memory = true;
  } else {
    add_question(questions, asked, key, interest);
  }
  heap->escape = outer;
}

static void ask(const namegen *ng, ng_map *asked, namegen_text key) {
  ng_interest interest = ng->build ? NG_IN_CONTENTS : NG_IN_PRESENCE;
  ng_question *known = ng_map_get(asked, key);
  if (known) {
    if (known->interest < interest) known->interest = interest;
  } else if (asked->count < MOST_QUESTIONS) {
    try_to_add_question(ng->questions, asked, key, interest);
  } else if (ng->questions->in_everything < interest) {
    ng->questions->in_everything = interest;
  }
}

void ng_ask_about_generator(const namegen *ng, namegen_text key) {
  if (ng->questions) ask(ng, &ng->questions->generators, key);
}

void ng_ask_about_modifier(const namegen *ng, namegen_text key) {
  if (ng->questions) ask(ng, &ng->questions->modifiers, key);
}

void ng_ask_about_blocked_text(const namegen *ng) {
  if (ng->questions && ng->build) ng->questions->about_blocked_text = true;
}

void ng_ask_about_only_lists(const namegen *ng) {
  if (ng->questions && ng->build) ng->questions->about_only_lists = true;
}

void ng_ask_which_ids_exist(const namegen *ng) {
  if (ng->questions && !ng->questions->in_everything) ng->questions->in_everything = NG_IN_PRESENCE;
}

ng_questions *ng_start_asking(namegen *ng) {
  ng_stop_asking(ng);
  ng_pool *pool = ng_pool_new(ng->journal.pending);
  NG_SET(&ng->journal, ng->questions, NG_NEW(pool, ng_questions));
  ng->questions->pool = pool;
  ng->scope.epoch++;
  return ng->questions;
}

void ng_stop_asking(namegen *ng) {
  if (ng->questions && ng->questions->ran_out_of_memory) ng_out_of_memory(&ng->pool);
  NG_SET(&ng->journal, ng->questions, NULL);
}
