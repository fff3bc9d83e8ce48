/* The Puttsmith runtime, in one file. It is generated, mostly by TeaVM from the rules in Java.
 * README.txt has the command that builds it. */

/* Java fuses no multiplication with an addition, and its integers wrap round. */
#if defined(__FAST_MATH__)
#error "With -ffast-math, shots would not end where they were checked to end"
#elif defined(__clang__)
#pragma clang fp contract(off)
#pragma clang diagnostic ignored "-Weverything"
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off", "wrapv", "no-strict-aliasing")
#endif

#ifdef _WIN32
#define PUTT_API __declspec(dllexport)
#else
#define PUTT_API __attribute__((visibility("default")))
#endif

/* clang-format off */
#include "callbacks.h"
#include "all.c"
#include "rules.c"
#include "results.c"
#include "api.c"
#include "godot.c"
/* clang-format on */
