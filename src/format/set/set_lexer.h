// Splits libtcod's configuration syntax into tokens.
#ifndef NG_SET_LEXER_H
#define NG_SET_LEXER_H

#include "base/text.h"

typedef enum {
  NG_TOKEN_END,
  NG_TOKEN_WORD,
  NG_TOKEN_STRING, // Its text is what lies between the quotes.
  NG_TOKEN_SYMBOL, // Any other one character.
  NG_TOKEN_OPEN_STRING,
  NG_TOKEN_OPEN_COMMENT,
} ng_token_kind;

// Copy it to look ahead.
typedef struct {
  ng_token_kind kind; // These three are the current token's.
  namegen_text text;
  uint32_t line;
  namegen_text rest;
  uint32_t rest_line;
} ng_lexer;

// At the first token.
ng_lexer ng_lexer_of(namegen_text text);
void ng_next_token(ng_lexer *lexer);

static inline bool ng_is_symbol(const ng_lexer *lexer, char symbol) {
  return lexer->kind == NG_TOKEN_SYMBOL && lexer->text.bytes[0] == symbol;
}

#endif
