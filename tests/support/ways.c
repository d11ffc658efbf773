#include "ways.h"

#include <ctype.h>

char *to_unicode(const char *shape) {
  char *spelled = temporary(4 * strlen(shape) + 1), *end = spelled;
  for (const char *c = shape; *c; c++) {
    const char *wide = *c == 'x'   ? "ж"
                       : *c == 'X' ? "Ж"
                       : *c == 'y' ? "語"
                       : *c == 'z' ? "𐌰"
                                   : NULL;
    if (!wide) *end++ = *c;
    while (wide && *wide) *end++ = *wide++;
  }
  return spelled;
}

char *lower(const char *text) {
  char *lowered = format("%s", text);
  for (char *c = lowered; *c; c++) *c = (char)tolower(*c);
  return lowered;
}

ways one_way(const char *text) {
  model_name *item = temporary(sizeof *item);
  *item = (model_name){.name = text, .odds = 1};
  return (ways){item, 1, 1};
}

ways either(ways first, ways second, double weight_of_second) {
  ways all = {temporary((first.count + second.count) * sizeof *all.items), 0,
              first.combinations + second.combinations};
  for (size_t i = 0; i < first.count; i++) all.items[all.count++] = first.items[i];
  for (size_t i = 0; i < second.count; i++) {
    all.items[all.count] = second.items[i];
    all.items[all.count++].odds *= weight_of_second;
  }
  return all;
}

ways product(ways first, ways second) {
  ways all = {temporary(first.count * second.count * sizeof *all.items), 0,
              first.combinations * second.combinations};
  for (; all.count < first.count * second.count; all.count++) {
    model_name a = first.items[all.count / second.count],
               b = second.items[all.count % second.count];
    all.items[all.count] =
        (model_name){.name = format("%s%s", a.name, b.name), .odds = a.odds * b.odds};
  }
  return all;
}

ways normalized(ways all) {
  double total = 0;
  for (size_t i = 0; i < all.count; i++) total += all.items[i].odds;
  return either((ways){0}, all, total > 0 ? 1 / total : 0);
}

static char *tidy(const char *name) {
  char *tidied = temporary(strlen(name) + 1), *end = tidied;
  for (const char *c = name + strspn(name, " "); *c; c++) {
    if (*c != ' ' || (c[1] != ' ' && c[1] != '\0')) *end++ = *c;
  }
  return tidied;
}

static bool is_refused_by_set(const char *name, const char *illegal) {
  const char *c = lower(name);
  for (size_t i = 0, n = strlen(c); i < n; i++) {
    if (i + 2 < n && c[i] == c[i + 1] && c[i] == c[i + 2]) return true;
    if (i + 4 < n && strstr(c, format("%.2s%.2s", c + i, c + i))) return true;
    if (i + 6 < n && strstr(c + i + 3, format("%.3s", c + i))) return true;
  }
  return strstr(c, lower(illegal)) != NULL;
}

ways valid_names(ways all, const char *illegal) {
  ways kept = {temporary(all.count * sizeof *all.items), 0, all.combinations};
  for (size_t i = 0; i < all.count; i++) {
    const char *name = tidy(all.items[i].name);
    if (*name == '\0' || (illegal && is_refused_by_set(name, illegal))) continue;
    kept.items[kept.count++] = (model_name){.name = name, .odds = all.items[i].odds};
  }
  return normalized(kept);
}
