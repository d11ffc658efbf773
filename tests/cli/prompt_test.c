// The prompt of `namegen console`, in a pseudo-terminal. This program plays the user and the shell.
// Each step waits for what it expects, so only a failure depends on time.
#define _XOPEN_SOURCE 700
#define _DEFAULT_SOURCE

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "support.h"

#define PROMPT "namegen> "
#define CTRL_C "\003"
#define CTRL_D "\004"
#define CTRL_Z "\032"
#define UP "\033[A"

enum { PATIENCE_SECONDS = 30, POLL_MILLISECONDS = 2 };

static const char *program;
static int user_side, program_side;
static struct termios cooked;
static pid_t job;
static char unread[1 << 16]; // What the terminal has shown since the last thing expected.

// ---- The user ----

static void type(const char *keys) {
  assert_int_equal(write(user_side, keys, strlen(keys)), strlen(keys));
}

static void watch_screen(time_t start, const char *awaited) {
  if (time(NULL) - start > PATIENCE_SECONDS) fail_msg("no %s in: %s", awaited, unread);
  if (poll(&(struct pollfd){.fd = user_side, .events = POLLIN}, 1, POLL_MILLISECONDS) <= 0) return;
  size_t length = strlen(unread);
  ssize_t count = read(user_side, unread + length, sizeof unread - length - 1);
  assert_true(count > 0);
  unread[length + (size_t)count] = '\0';
}

static void expect_text(const char *text) {
  for (time_t start = time(NULL); !strstr(unread, text);) watch_screen(start, text);
  const char *rest = strstr(unread, text) + strlen(text);
  memmove(unread, rest, strlen(rest) + 1);
}

static bool is_raw(void) {
  struct termios mode;
  assert_int_equal(tcgetattr(program_side, &mode), 0);
  return mode.c_lflag != cooked.c_lflag;
}

static void expect_prompt(void) {
  expect_text(PROMPT);
  for (time_t start = time(NULL); !is_raw();) watch_screen(start, "raw mode");
}

static void enter(const char *keys, const char *answer) {
  type(keys);
  type("\n");
  expect_text(answer);
  expect_prompt();
}

// ---- The shell ----

// Returns the job's status once it has stopped or ended, which must leave the terminal as it was.
static int await_job(void) {
  int status = 0;
  for (time_t start = time(NULL); waitpid(job, &status, WUNTRACED | WNOHANG) != job;) {
    watch_screen(start, "stop or exit");
  }
  if (!WIFSTOPPED(status)) job = 0;
  assert_false(is_raw());
  return status;
}

static void suspend_and_resume(void) {
  type(CTRL_Z);
  assert_true(WIFSTOPPED(await_job()));
  assert_int_equal(kill(job, SIGCONT), 0);
  expect_prompt();
}

static void become_job(void) {
  setpgid(0, 0);
  tcsetpgrp(program_side, getpid());
  // Whatever started the tests may have been ignoring these.
  static const int signals[] = {SIGINT, SIGTERM, SIGTSTP, SIGTTOU};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) (void)signal(signals[i], SIG_DFL);
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) dup2(program_side, stream);
  setenv("TERM", "xterm", 1);
  setenv("EDITRC", "/dev/null", 1);
  execl(program, program, "--follow-links", "console", (char *)NULL);
  _exit(EXIT_FAILURE);
}

static int start_job(void **state) {
  (void)state;
  tcsetattr(program_side, TCSAFLUSH, &cooked);
  tcflush(user_side, TCIFLUSH);
  unread[0] = '\0';
  job = fork();
  if (job == 0) become_job();
  return job < 0;
}

static int end_job(void **state) {
  (void)state;
  if (job > 0 && kill(job, SIGKILL) == 0) waitpid(job, NULL, 0);
  return 0;
}

static int open_terminal(void **state) {
  (void)state;
  (void)signal(SIGTTOU, SIG_IGN); // A shell sets the terminal from the background.
  assert_true(setsid() > 0);
  user_side = posix_openpt(O_RDWR | O_NOCTTY);
  assert_true(user_side >= 0 && grantpt(user_side) == 0 && unlockpt(user_side) == 0);
  const char *path = ptsname(user_side);
  program_side = path ? open(path, O_RDWR) : -1;
  assert_int_equal(ioctl(program_side, TIOCSCTTY, 0), 0);
  assert_int_equal(fcntl(user_side, F_SETFD, FD_CLOEXEC), 0);
  return tcgetattr(program_side, &cooked);
}

// ---- Tests ----

#define ASK "name elf --seed 7"
#define ANSWER "\nTaevaune Autumndream\r\n"

static void ctrl_d_leaves(void **state) {
  (void)state;
  expect_prompt();
  type(CTRL_D);
  assert_int_equal(await_job(), 0);
}

static void tab_completes_and_up_repeats(void **state) {
  (void)state;
  expect_prompt();
  enter("nam\telf --see\t7", ANSWER);
  enter(UP, ANSWER);
}

static void ctrl_c_drops_the_line(void **state) {
  (void)state;
  expect_prompt();
  type("nonsense");
  expect_text("nonsense");
  type(CTRL_C);
  expect_prompt();
  enter(ASK, ANSWER);
}

static void each_ctrl_z_restores_the_terminal_and_keeps_the_line(void **state) {
  (void)state;
  expect_prompt();
  for (int line = 0; line < 2; line++) {
    type(ASK);
    expect_text(ASK);
    for (int stop = 0; stop < 3; stop++) suspend_and_resume();
    enter("", ANSWER);
  }
}

static void being_ended_restores_the_terminal(void **state) {
  (void)state;
  expect_prompt();
  suspend_and_resume();
  type("x"); // Once that shows, the editor is waiting again.
  expect_text("x");
  assert_int_equal(kill(job, SIGTERM), 0);
  assert_true(WIFSIGNALED(await_job()));
}

static void the_programs_flags_hold_at_the_prompt(void **state) {
  (void)state;
  char folder[] = "/tmp/namegen-XXXXXX";
  assert_non_null(mkdtemp(folder));
  const char *link = format("%s/names", folder);
  assert_int_equal(symlink(source_path("mods/islanders/names"), link), 0);
  expect_prompt();
  enter(format("check %s", folder), "1 generator, 0 errors");
  assert_true(unlink(link) == 0 && rmdir(folder) == 0);
}

int main(int argc, char **argv) {
  if (argc != 2) return EXIT_FAILURE;
  program = argv[1];

  // Only a process that leads no group can start a session, which a terminal needs.
  int status = 0;
  pid_t shell = fork();
  if (shell != 0) return shell < 0 || waitpid(shell, &status, 0) != shell || status != 0;

#define JOB_TEST(test) cmocka_unit_test_setup_teardown(test, start_job, end_job)
  const struct CMUnitTest tests[] = {
      JOB_TEST(ctrl_d_leaves),
      JOB_TEST(tab_completes_and_up_repeats),
      JOB_TEST(ctrl_c_drops_the_line),
      JOB_TEST(each_ctrl_z_restores_the_terminal_and_keeps_the_line),
      JOB_TEST(being_ended_restores_the_terminal),
      JOB_TEST(the_programs_flags_hold_at_the_prompt),
  };
  return cmocka_run_group_tests(tests, open_terminal, free_temporaries);
}
