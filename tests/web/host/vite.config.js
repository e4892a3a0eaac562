export default { build: { target: "es2022", rollupOptions: { input: ["three.html", "pixi.html", "play.html"] } } };
