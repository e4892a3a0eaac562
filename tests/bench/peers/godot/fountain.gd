extends Spatial
# Simulates the fountain by transform feedback, and prints one line of JSON.
# Options: n=PARTICLES emitters=COUNT [draw=0] [stride=K, to keep one slot in K alive] [shot=/absolute/path.png]

const LIFETIME = 2.0
const WARMUP_FRAMES = 3
const MAX_FRAMES = 120
const MIN_FRAMES = 7
const BUDGET_MS = 2000.0

var opt = {"n": "100000", "emitters": "1", "draw": "1", "stride": "1", "shot": ""}


func _ready():
	for arg in OS.get_cmdline_args():
		var pair = arg.split("=")
		if pair.size() == 2 and opt.has(pair[0]):
			opt[pair[0]] = pair[1]

	var camera = Camera.new()
	camera.fov = 45
	camera.translation = Vector3(0, -4, 20)
	add_child(camera)

	var process = ParticlesMaterial.new()
	configure_motion(process)
	process.scale_curve = CurveTexture.new()
	process.scale_curve.curve = size_curve()
	process.color_ramp = GradientTexture.new()
	process.color_ramp.gradient = color_ramp()
	yield(VisualServer, "frame_post_draw")  # The material has no shader until a frame has been drawn.
	yield(get_tree(), "idle_frame")
	if int(opt.stride) > 1:
		keep_every(process, int(opt.stride))

	var count = int(opt.emitters) if int(opt.n) > 0 else 0
	var mesh = quad() if opt.draw == "1" else ArrayMesh.new()
	for i in count:
		var node = emitter(mesh, process)
		node.amount = int(opt.n) / count
		node.lifetime = LIFETIME
		node.preprocess = LIFETIME  # This starts it in the steady state.
		node.translation.x = 8.0 * (i + 0.5) / count - 4.0
		node.rotation_degrees.x = -90  # This turns the local +Z upwards.
		add_child(node)
	measure()


func configure_motion(target):
	target.direction = Vector3(0, 0, 1)  # Around +Y, Godot 3.2's spread is not a cone.
	target.spread = 30
	target.initial_velocity = 8
	target.initial_velocity_random = 0.5
	target.gravity = Vector3(0, 0, -9.8)
	target.damping = 1.0


func size_curve():
	var curve = Curve.new()
	curve.add_point(Vector2(0, 1))
	curve.add_point(Vector2(1, 2.0 / 3.0))
	return curve


func color_ramp():
	var ramp = Gradient.new()
	ramp.colors = PoolColorArray([Color(1, 0.8, 0.3, 0.5), Color(0.2, 0.3, 1, 0.1)])
	return ramp


func quad():
	var material = SpatialMaterial.new()
	material.flags_unshaded = true
	material.flags_transparent = true
	material.vertex_color_use_as_albedo = true
	material.params_blend_mode = SpatialMaterial.BLEND_MODE_ADD
	material.params_billboard_mode = SpatialMaterial.BILLBOARD_PARTICLES
	var mesh = QuadMesh.new()
	mesh.size = Vector2(0.069, 0.069)  # This is 3 px at the emitter's distance.
	mesh.material = material
	return mesh


func emitter(mesh, process):
	var node = Particles.new()
	node.process_material = process
	node.draw_pass_1 = mesh
	node.visibility_aabb = AABB(Vector3(-15, -15, -15), Vector3(30, 30, 30))
	return node


# Godot 3 has no emission rate, so a sparse pool needs a patch to the generated shader.
func keep_every(process, stride):
	var shader = VisualServer.material_get_shader(process.get_rid())
	var code = VisualServer.shader_get_code(shader)
	assert("void vertex() {" in code)
	VisualServer.shader_set_code(shader, code.replace("void vertex() {", "void vertex() { ACTIVE = INDEX %% %d == 0;" % stride))


func measure():
	for _i in WARMUP_FRAMES:
		yield(VisualServer, "frame_post_draw")
	var times = []
	var total = 0.0
	var last = OS.get_ticks_usec()
	while times.size() < MIN_FRAMES or (times.size() < MAX_FRAMES and total < BUDGET_MS):
		yield(VisualServer, "frame_post_draw")
		var now = OS.get_ticks_usec()
		times.append((now - last) / 1000.0)
		total += times.back()
		last = now
	times.sort()

	var result = {
		"engine": "godot", "n": int(opt.n), "emitters": int(opt.emitters),
		"draw": int(opt.draw), "stride": int(opt.stride), "frames": times.size(),
		"median_ms": times[times.size() / 2], "min_ms": times.front(), "max_ms": times.back(),
		"renderer": VisualServer.get_video_adapter_name(),
	}
	var first = get_child(1) if get_child_count() > 1 else null
	if first is Particles:
		result.aabb = str(first.capture_aabb())  # The bounds show that the simulation ran.
	if opt.shot != "":
		var image = get_viewport().get_texture().get_data()
		image.flip_y()
		image.convert(Image.FORMAT_RGB8)
		image.save_png(opt.shot)
	print(JSON.print(result))
	get_tree().quit()
