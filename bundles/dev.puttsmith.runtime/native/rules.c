/* Calls the rules, and gives them what they need of the process. TeaVM has one heap and one shadow
 * stack, so calls take turns. */
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "puttsmith.h"

#ifdef _WIN32
#include <windows.h>
static SRWLOCK putt_turn = SRWLOCK_INIT;
#define PUTT_LOCK() AcquireSRWLockExclusive(&putt_turn)
#define PUTT_UNLOCK() ReleaseSRWLockExclusive(&putt_turn)
#else
#include <pthread.h>
static pthread_mutex_t putt_turn = PTHREAD_MUTEX_INITIALIZER;
#define PUTT_LOCK() pthread_mutex_lock(&putt_turn)
#define PUTT_UNLOCK() pthread_mutex_unlock(&putt_turn)
#endif

/* In the order of NativeLibrary.Call. */
typedef enum {
  PUTT_OPEN,
  PUTT_CLOSE,
  PUTT_HOLES,
  PUTT_RUNS,
  PUTT_HOLE,
  PUTT_GENERATE,
  PUTT_INFO,
  PUTT_DESIGN,
  PUTT_SHOT,
  PUTT_GHOST,
  PUTT_PARTS,
  PUTT_ROUND,
  PUTT_PLAY,
  PUTT_SCORE
} putt_call;

/* The latest answer. It lies in TeaVM's heap, and holds only until the next call. */
static struct {
  const double *numbers;
  const char *texts;
  size_t length;
} putt_answer;

static int32_t (*putt_entry)(int32_t call, int32_t handle, void *numbers, void *text,
                             int32_t length);
static jmp_buf putt_escape;
static _Thread_local char putt_failure[400];

static void putt_fail(const char *cause) {
  size_t length = strlen(cause);
  if (length >= sizeof putt_failure) {
    length = sizeof putt_failure - 1;
    while (length > 0 && (cause[length] & 0xc0) == 0x80) length--;
  }
  memcpy(putt_failure, cause, length);
  putt_failure[length] = 0;
}

/* Call it with the lock held. */
static bool putt_ask(putt_call call, int32_t handle, const double *numbers, const char *text,
                     size_t length) {
  if (setjmp(putt_escape)) {
    /* The allocator has run off its last chunk. A collection, without the call's own objects,
     * resets it. */
    teavm_stackTop = NULL;
    meth_otr_GC_collectGarbageFullImpl(0);
    putt_fail(
        "The runtime is out of memory. Close the courses, holes and rounds that are done with");
    return false;
  }
  if (!putt_entry) putt_rules_start(0, NULL);
  if (putt_entry(call, handle, (void *)numbers, (void *)text,
                 length < INT32_MAX ? length : INT32_MAX))
    return true;
  putt_fail(putt_answer.texts);
  return false;
}

static void putt_rules_offer(void *entry) { putt_entry = entry; }

static void putt_rules_answer(void *numbers, void *texts, int length) {
  putt_answer.numbers = numbers;
  putt_answer.texts = texts;
  putt_answer.length = length;
}

static void putt_rules_out_of_memory(void) { longjmp(putt_escape, 1); }

/* strtod gets no decimal point, because the host's locale may have another. */
static double putt_rules_read_number(void *text) {
  char digits[512];
  size_t count = 0;
  long long shift = 0;
  bool fraction = false;
  const char *next = text;
  for (; *next && *next != 'e' && *next != 'E' && count < sizeof digits - 32; next++) {
    if (*next == '.') {
      fraction = true;
    } else {
      digits[count++] = *next;
      shift += fraction;
    }
  }
  long long exponent = *next ? strtoll(next + 1, NULL, 10) : 0;
  snprintf(digits + count, 32, "e%lld", exponent < -9999 ? exponent : exponent - shift);
  return strtod(digits, NULL);
}

/* With as few digits as read back to the same bits. */
static int putt_rules_write_number(double number, void *text, int room) {
  char *letters = text;
  int length = 0;
  for (int precision = 15; precision <= 17; precision++) {
    snprintf(letters, room, "%.*g", precision, number);
    length = 0;
    for (const char *next = letters; *next; next++) {
      bool point = !strchr("0123456789+-einfa", *next);
      if (!point || length == 0 || letters[length - 1] != '.')
        letters[length++] = point ? '.' : *next;
    }
    letters[length] = 0;
    if (putt_rules_read_number(letters) == number) break;
  }
  return length;
}

/* TeaVM's own would set up a timer and a signal in the host. The rules neither wait nor read a
 * clock. */
void teavm_initFiber(void) {}
void teavm_initTime(void) {}
void teavm_waitFor(int64_t millis) { (void)millis; }
int64_t teavm_currentTimeMillis(void) { return 0; }
