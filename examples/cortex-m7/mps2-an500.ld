/* A small part of the memory of Arm's MPS2 board with a Cortex-M7. There is no heap, so malloc would not link. */
MEMORY {
  flash (rx) : ORIGIN = 0x00000000, LENGTH = 512K
  ram (rw) : ORIGIN = 0x20000000, LENGTH = 192K
}

ENTRY(reset)

SECTIONS {
  .text : {
    LONG(stack_end)
    KEEP(*(.vectors))
    *(.text* .rodata*)
  } > flash
  .ARM.exidx : { *(.ARM.exidx*) } > flash
  .model : { *(.model) } > flash

  /* First in RAM, so that an overflow faults and overwrites nothing. */
  .stack (NOLOAD) : {
    stack_start = .;
    . += 16K;
    stack_end = .;
  } > ram
  .data : {
    data_start = .;
    *(.data*)
    data_end = .;
  } > ram AT > flash
  data_in_flash = LOADADDR(.data);
  .bss (NOLOAD) : {
    bss_start = .;
    *(.bss* COMMON)
    bss_end = .;
  } > ram
}
