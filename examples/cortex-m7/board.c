#include "board.h"

#include <stdint.h>
#include <string.h>

extern char data_start[], data_end[], data_in_flash[], bss_start[], bss_end[];
extern uint32_t stack_start[], stack_end[];
int main(void);

enum { sys_open = 0x01, sys_write = 0x05, sys_read = 0x06, sys_exit = 0x20, application_exit = 0x20026 };
enum { mode_read = 0, mode_write = 4, mode_append = 8 };

static uintptr_t input, output, messages;

static uintptr_t call_host(uintptr_t operation, uintptr_t first, uintptr_t second, uintptr_t third) {
  const uintptr_t arguments[] = {first, second, third};
  register uintptr_t result __asm__("r0") = operation;
  register const uintptr_t* block __asm__("r1") = arguments;
  __asm__ volatile("bkpt 0xab" : "+r"(result) : "r"(block) : "memory");
  return result;
}

/* The mode chooses among the host's three standard streams. */
static uintptr_t open_console(uintptr_t mode) { return call_host(sys_open, (uintptr_t)":tt", mode, strlen(":tt")); }

static _Noreturn void stop(int status) {
  for (;;) call_host(sys_exit, application_exit, status, 0);
}

static void report(const char* text) { call_host(sys_write, messages, (uintptr_t)text, strlen(text)); }

size_t board_read(char* bytes, size_t capacity) {
  return capacity - call_host(sys_read, input, (uintptr_t)bytes, capacity);
}

void board_write(const char* bytes, size_t size) {
  if (call_host(sys_write, output, (uintptr_t)bytes, size) != 0) board_fail("cannot write the output");
}

void board_fail(const char* message) {
  report(message);
  report("\n");
  stop(1);
}

static const uint32_t untouched = 0xA5C35A3C;

static void paint_stack(void) {
  uint32_t* pointer;
  __asm__("mov %0, sp" : "=r"(pointer));
  for (volatile uint32_t* word = stack_start; word < pointer; ++word) *word = untouched;
}

static void report_stack(void) {
  const uint32_t* deepest = stack_start;
  while (*deepest == untouched) ++deepest;
  char digits[12] = {0};
  char* first = digits + sizeof digits - 1;
  for (size_t bytes = (stack_end - deepest) * sizeof *deepest; bytes > 0; bytes /= 10) *--first = '0' + bytes % 10;
  report(first);
  report(" bytes of stack were used\n");
}

void reset(void) {
  volatile uint32_t* const coprocessor_access = (volatile uint32_t*)0xE000ED88;
  *coprocessor_access |= 0xF << 20; /* The floating-point unit is off at reset. */
  __asm__ volatile("dsb; isb");
  memcpy(data_start, data_in_flash, data_end - data_start);
  memset(bss_start, 0, bss_end - bss_start);
  input = open_console(mode_read);
  output = open_console(mode_write);
  messages = open_console(mode_append);
  paint_stack();
  const int status = main();
  report_stack();
  stop(status);
}

static void fault(void) { board_fail("the processor faulted"); }

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, fault, fault};
