/* QEMU's mps2-an386, a board with a Cortex-M4. */
MEMORY {
  FLASH : ORIGIN = 0, LENGTH = 4M
  RAM : ORIGIN = 0x20000000, LENGTH = 4M
}
ENTRY(_start)
SECTIONS {
  /* The vector table is only the initial stack pointer and the reset handler. */
  .text : { LONG(ORIGIN(RAM) + LENGTH(RAM)) LONG(_start | 1) *(.text .text.* .rodata .rodata.*) } > FLASH
  .data : { *(.data .data.* .bss .bss.*) } > RAM
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab.*) }
}
ASSERT(SIZEOF(.data) == 0, "nothing initialises static data, and the stack would not be all the RAM used")
