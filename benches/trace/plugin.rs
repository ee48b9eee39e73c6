//! A plugin for QEMU that reports on each *span*: what the guest executes between its calls to
//! `trace_start` and `trace_stop`. It ends the guest's current line of output with the number of
//! instructions, a digest of their addresses, and a digest of the addresses that they read and wrote.
//!
//! The last needs the argument `data=on`. With `profile=on` it also lists the instructions by function.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};

type Handle = *mut c_void;

unsafe extern "C" {
    fn qemu_plugin_register_vcpu_tb_trans_cb(id: u64, callback: unsafe extern "C" fn(u64, Handle));
    fn qemu_plugin_register_vcpu_tb_exec_cb(
        block: Handle,
        callback: unsafe extern "C" fn(c_uint, usize),
        flags: c_int,
        data: usize,
    );
    fn qemu_plugin_register_vcpu_mem_cb(
        instruction: Handle,
        callback: unsafe extern "C" fn(c_uint, u32, u64, usize),
        flags: c_int,
        kinds: c_int,
        data: usize,
    );
    fn qemu_plugin_tb_n_insns(block: Handle) -> usize;
    fn qemu_plugin_tb_get_insn(block: Handle, index: usize) -> Handle;
    fn qemu_plugin_insn_vaddr(instruction: Handle) -> u64;
    fn qemu_plugin_insn_symbol(instruction: Handle) -> *const c_char;
}

const NO_REGISTERS: c_int = 0;
const READS_AND_WRITES: c_int = 3;

/// QEMU 9 dropped version 1 of the interface, and changed none of the functions above.
#[unsafe(export_name = "qemu_plugin_version")]
static VERSION: c_int = if cfg!(qemu_9) { 2 } else { 1 };

/// Instructions that run from the first to the last.
struct Block {
    function: String,
    addresses: Vec<u64>,
    runs: u64,
}

struct Tracer {
    blocks: Vec<Block>,
    is_in_span: bool,
    code_digest: u64,
    data_digest: u64,
    watches_data: bool,
    profiles: bool,
}

static mut TRACER: Tracer = Tracer {
    blocks: Vec::new(),
    is_in_span: false,
    code_digest: 0,
    data_digest: 0,
    watches_data: false,
    profiles: false,
};

/// # Safety
///
/// The guest must have one thread, so that no two callbacks overlap.
#[allow(static_mut_refs)]
unsafe fn tracer() -> &'static mut Tracer {
    // SAFETY: each callback takes this reference once, and drops it when it returns.
    unsafe { &mut TRACER }
}

fn absorb(digest: &mut u64, address: u64) {
    *digest = (digest.rotate_left(29) ^ address).wrapping_mul(0x9e37_79b9_7f4a_7c15);
}

impl Tracer {
    fn report(&self) {
        let mut by_function = BTreeMap::<&str, [u64; 2]>::new();
        for block in self.blocks.iter().filter(|block| block.runs > 0) {
            let [instructions, most_runs] = by_function.entry(&block.function).or_default();
            *instructions += block.runs * block.addresses.len() as u64;
            *most_runs = block.runs.max(*most_runs);
        }
        let total: u64 = by_function.values().map(|counts| counts[0]).sum();
        println!("\t{total}\t{:016x}\t{:016x}", self.code_digest, self.data_digest);
        if self.profiles {
            let mut functions = Vec::from_iter(by_function);
            functions.sort_by_key(|(_, counts)| std::cmp::Reverse(*counts));
            for (function, [instructions, most_runs]) in functions {
                println!("{instructions:>10} {most_runs:>7} {function}");
            }
        }
    }
}

unsafe extern "C" fn on_start(_cpu: c_uint, _: usize) {
    // SAFETY: the guests have one thread.
    let tracer = unsafe { tracer() };
    tracer.blocks.iter_mut().for_each(|block| block.runs = 0);
    (tracer.is_in_span, tracer.code_digest, tracer.data_digest) = (true, 0, 0);
}

unsafe extern "C" fn on_stop(_cpu: c_uint, _: usize) {
    // SAFETY: the guests have one thread.
    let tracer = unsafe { tracer() };
    if std::mem::take(&mut tracer.is_in_span) {
        tracer.report();
    }
}

unsafe extern "C" fn on_block(_cpu: c_uint, index: usize) {
    // SAFETY: the guests have one thread.
    let tracer = unsafe { tracer() };
    let block = &mut tracer.blocks[index];
    block.runs += 1;
    block.addresses.iter().for_each(|&address| absorb(&mut tracer.code_digest, address));
}

unsafe extern "C" fn on_access(_cpu: c_uint, _kind: u32, address: u64, _: usize) {
    // SAFETY: the guests have one thread.
    absorb(&mut unsafe { tracer() }.data_digest, address);
}

unsafe extern "C" fn on_translation(_id: u64, block: Handle) {
    // SAFETY: the guests have one thread. QEMU's handles are valid during this call, a block has at
    // least one instruction, and a symbol is null or a C string.
    unsafe {
        let tracer = tracer();
        let instructions = Vec::from_iter(
            (0..qemu_plugin_tb_n_insns(block)).map(|i| qemu_plugin_tb_get_insn(block, i)),
        );
        let symbol = qemu_plugin_insn_symbol(instructions[0]);
        let function = if symbol.is_null() { c"" } else { CStr::from_ptr(symbol) };
        let callback = match function.to_bytes() {
            b"trace_start" => on_start,
            b"trace_stop" => on_stop,
            _ => on_block,
        };
        qemu_plugin_register_vcpu_tb_exec_cb(block, callback, NO_REGISTERS, tracer.blocks.len());
        for &each in instructions.iter().filter(|_| tracer.watches_data) {
            qemu_plugin_register_vcpu_mem_cb(each, on_access, NO_REGISTERS, READS_AND_WRITES, 0);
        }
        tracer.blocks.push(Block {
            function: function.to_string_lossy().into(),
            addresses: instructions.iter().map(|&each| qemu_plugin_insn_vaddr(each)).collect(),
            runs: 0,
        });
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn qemu_plugin_install(
    id: u64,
    _info: Handle,
    count: c_int,
    arguments: *const *const c_char,
) -> c_int {
    // SAFETY: no guest runs yet, and QEMU passes `count` C strings.
    unsafe {
        for i in 0..count as usize {
            match CStr::from_ptr(*arguments.add(i)).to_bytes() {
                b"data=on" => tracer().watches_data = true,
                b"profile=on" => tracer().profiles = true,
                _ => return 1,
            }
        }
        qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    }
    0
}
