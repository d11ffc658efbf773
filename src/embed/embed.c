// A build tool that turns files into a C table, so that the module needs no files at run time.
//
//   embed OUTPUT.c SYMBOL FOLDER FILE...
//
// Each file is named by what follows the last "/FOLDER/" in its path. A line of a Lua file that
// holds only a comment is left empty, so the others keep their numbers.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { OUTPUT = 1, SYMBOL, FOLDER, FIRST_FILE };
enum { BYTES_PER_LINE = 256 }; // Few lines, since some debuggers count only 65,535 in a file.
enum { LONGEST_COMMENT = 256 };

static bool is_separator(char c) {
  return c == '/' || c == '\\';
}

static void write_name(FILE *out, const char *path, const char *folder) {
  const char *name = path;
  size_t length = strlen(folder);
  for (const char *at = path; *at; at++) {
    bool starts_part = at == path || is_separator(at[-1]);
    if (starts_part && strncmp(at, folder, length) == 0 && is_separator(at[length])) {
      name = at + length + 1;
    }
  }
  for (; *name; name++) fputc(is_separator(*name) ? '/' : *name, out);
}

static bool is_lua(const char *path) {
  const char *extension = strrchr(path, '.');
  return extension && strcmp(extension, ".lua") == 0;
}

static bool is_comment(const char *line) {
  line += strspn(line, " ");
  return strncmp(line, "-- ", strlen("-- ")) == 0 || strncmp(line, "---", strlen("---")) == 0;
}

// From the start of a line, this moves to its line break if it is a comment.
static bool skip_comment(FILE *in) {
  long next = ftell(in);
  char line[LONGEST_COMMENT];
  if (fgets(line, sizeof line, in) && is_comment(line) && strchr(line, '\n')) next = ftell(in) - 1;
  return fseek(in, next, SEEK_SET) == 0;
}

// Bytes, not a string literal: MSVC limits a literal's length.
static bool write_bytes(FILE *out, const char *path, int index) {
  FILE *in = fopen(path, "rb");
  if (!in) return false;
  fprintf(out, "static const unsigned char file_%d[] = {\n", index);
  for (int byte = '\n', count = 1;; count++) {
    if (byte == '\n' && is_lua(path) && !skip_comment(in)) break;
    byte = fgetc(in);
    if (byte == EOF) break;
    fprintf(out, count % BYTES_PER_LINE == 0 ? "%d,\n" : "%d,", byte);
  }
  fputs("0};\n", out);
  bool is_whole = feof(in) && !ferror(in);
  return fclose(in) == 0 && is_whole;
}

int main(int argc, char **argv) {
  FILE *out = argc > FIRST_FILE ? fopen(argv[OUTPUT], "w") : NULL;
  if (!out) {
    fputs("usage: embed OUTPUT.c SYMBOL FOLDER FILE...\n", stderr);
    return 2;
  }
  fputs("#include \"embed/embedded.h\"\n", out);
  for (int i = FIRST_FILE; i < argc; i++) {
    if (!write_bytes(out, argv[i], i)) {
      perror(argv[i]);
      fclose(out);
      return 1;
    }
  }
  fprintf(out, "const ng_embedded_file %s[] = {\n", argv[SYMBOL]);
  for (int i = FIRST_FILE; i < argc; i++) {
    fputs("{\"", out);
    write_name(out, argv[i], argv[FOLDER]);
    fprintf(out, "\", (const char *)file_%d, sizeof file_%d - 1},\n", i, i);
  }
  fputs("{0}};\n", out);
  return fclose(out) == 0 ? 0 : 1;
}
