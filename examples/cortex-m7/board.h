/* What the example needs from its board. Here a debugger or QEMU provides it, through Arm's semihosting. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>

/* Reads up to `capacity` bytes of input, and returns their number: 0 at the end. */
size_t board_read(char* bytes, size_t capacity);

void board_write(const char* bytes, size_t size);

/* Reports a fault, and stops. */
_Noreturn void board_fail(const char* message);

#endif
