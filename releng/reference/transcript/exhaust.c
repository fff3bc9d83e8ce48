/* Opens a course until the runtime's memory is full, closes them all, and goes on. */
#include <stdio.h>

#include "puttsmith.h"

static char json[64 << 20];

int main(void) {
  size_t length = fread(json, 1, sizeof json, stdin);
  putt_course open[100];
  int count = 0;
  while (count < 100 && (open[count] = putt_open(json, length))) count++;
  puts(putt_error());
  while (count > 0) putt_close(open[--count]);
  const putt_names *names = putt_holes(putt_open(json, length));
  puts(names ? names->items[0].text : putt_error());
  return 0;
}
