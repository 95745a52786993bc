#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| whist_fuzz::forms::forms(bytes));
