// Fetches and starts the WebAssembly modules that Emscripten has built.

async function compile(url) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answers ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`${url} cannot be loaded: ${cause.message}`, { cause });
  }
}

function onAbort(cause) {
  throw new Error(`Spindrift has stopped at an internal error. ${cause}`);
}

/**
 * Returns a function that gives a new instance of a module, with a memory of its own. The module is fetched and
 * compiled at the first call that succeeds. `importGlue` imports the JavaScript that Emscripten wrote for it.
 */
export function lazyModule(url, importGlue) {
  let compiling;
  return async () => {
    compiling ??= compile(url).catch((error) => {
      compiling = undefined;
      throw error;
    });
    const [compiled, { default: create }] = await Promise.all([compiling, importGlue()]);
    return new Promise((resolve, reject) => {
      const instantiateWasm = (imports, receive) => WebAssembly.instantiate(compiled, imports).then(receive, reject);
      create({ instantiateWasm, onAbort }).then(resolve, reject);
    });
  };
}
