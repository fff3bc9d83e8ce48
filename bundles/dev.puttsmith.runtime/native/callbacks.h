/* What TeaVM's code calls, and rules.c gives it. The Java side is in dev.puttsmith.runtime.c. */

static void putt_rules_offer(void *entry);
static void putt_rules_answer(void *numbers, void *texts, int length);
static double putt_rules_read_number(void *text);
static int putt_rules_write_number(double number, void *text, int room);
static void putt_rules_out_of_memory(void);

#define PUTT_BOUNDARY()
