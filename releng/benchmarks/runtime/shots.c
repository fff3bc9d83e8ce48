/* As RuntimeShots.java. */
#include <stdio.h>
#include <time.h>

#include "puttsmith.h"

enum { SHOTS = 20000, TURNS = 5 };

static char json[64 << 20];

static double microseconds(putt_hole hole, double step) {
  double least = 1e9;
  for (int turn = 0; turn < TURNS; turn++) {
    clock_t start = clock();
    for (int i = 0; i < SHOTS; i++) {
      putt_request request = {
          .angle = 0.37 * i, .power = i % 21 / 20.0, .time = 0.01 * i, .step = step};
      putt_free(putt_shot(hole, &request));
    }
    double taken = 1e6 * (clock() - start) / CLOCKS_PER_SEC / SHOTS;
    least = taken < least ? taken : least;
  }
  return least;
}

int main(int count, char **arguments) {
  FILE *file = count == 3 ? fopen(arguments[1], "rb") : NULL;
  if (!file) return 2;
  putt_hole hole =
      putt_hole_named(putt_open(json, fread(json, 1, sizeof json, file)), arguments[2]);
  fclose(file);
  if (!hole) return 1;
  printf("%f %f\n", microseconds(hole, 1.0 / 60), microseconds(hole, 1000));
  return 0;
}
