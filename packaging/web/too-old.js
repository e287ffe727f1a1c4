// Tells a browser that cannot run the program so. It is written for the oldest of them to read.
(function () {
  // (module (memory 0) (func (result i32 i32)
  //   (memory.fill (i32.const 0) (i32.const 0) (i32.const 0)) (i32.const 0) (i32.const 0)))
  // Bulk memory and several results are the last of the program's features that browsers got.
  var sample = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 0, 2, 127, 127, 3, 2, 1, 0, 5, 3, 1, 0, 0,
    10, 17, 1, 15, 0, 65, 0, 65, 0, 65, 0, 252, 11, 0, 65, 0, 65, 0, 11,
  ];
  var canRun = window.WebAssembly && WebAssembly.validate(new Uint8Array(sample)) && CSS.supports("aspect-ratio", "1");
  if (!canRun) document.documentElement.setAttribute("data-fault", "too-old");
})();
