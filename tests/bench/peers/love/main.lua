-- Simulates the fountain in 2D on the CPU, and prints one line of JSON.
-- Options: n=PARTICLES emitters=COUNT [capacity=SLOTS] [shot=/absolute/path.png]
local g = love.graphics
local PX = 43.46 -- The 3D benchmarks' camera shows this many pixels per unit at the emitter.
local DT, LIFETIME = 1 / 60, 2
local WARMUP_FRAMES, MIN_FRAMES, MAX_FRAMES, BUDGET_MS = 3, 7, 120, 2000

local function newSystem(capacity)
  local white = love.image.newImageData(1, 1)
  white:setPixel(0, 0, 1, 1, 1, 1)
  local s = g.newParticleSystem(g.newImage(white), capacity)
  s:setLinearAcceleration(0, 9.8 * PX)
  s:setLinearDamping(0.5)
  return s
end

local function median(t)
  table.sort(t)
  return t[math.floor(#t / 2) + 1]
end

local function fountain(opt)
  local count = opt.n > 0 and opt.emitters or 0
  local template = count > 0 and newSystem((opt.capacity or opt.n) / count)
  local systems = {}
  for i = 1, count do
    local s = template:clone()
    s:setPosition(640 + (8 * (i - 0.5) / count - 4) * PX, 360 - 4 * PX)
    s:setParticleLifetime(LIFETIME)
    s:setEmissionRate(opt.n / count / LIFETIME)
    s:setDirection(-math.pi / 2)
    s:setSpread(math.rad(60))
    s:setSpeed(4 * PX, 8 * PX)
    s:setSizes(3, 2)
    s:setColors(1, 0.8, 0.3, 0.5, 0.2, 0.3, 1, 0.1)
    s:start()
    for _ = 1, LIFETIME / DT + 10 do s:update(DT) end -- One lifetime reaches the steady state.
    systems[i] = s
  end

  g.setBlendMode("add")
  local function draw()
    g.clear(0, 0, 0, 1)
    for _, s in ipairs(systems) do g.draw(s) end
  end
  local frames, sims, total, index = {}, {}, 0, 0
  while #frames < MIN_FRAMES or (#frames < MAX_FRAMES and total < BUDGET_MS) do
    love.event.pump()
    local start = love.timer.getTime()
    for _, s in ipairs(systems) do s:update(DT) end
    local simulated = love.timer.getTime()
    draw()
    g.present()
    index = index + 1
    if index > WARMUP_FRAMES then
      frames[#frames + 1] = (love.timer.getTime() - start) * 1000
      sims[#sims + 1] = (simulated - start) * 1000
      total = total + frames[#frames]
    end
  end

  if opt.shot then
    local canvas = g.newCanvas()
    canvas:renderTo(draw)
    local file = assert(io.open(opt.shot, "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
  end
  local alive = 0
  for _, s in ipairs(systems) do alive = alive + s:getCount() end
  print(string.format(
    '{"engine":"love","n":%d,"emitters":%d,"alive":%d,"frames":%d,"median_ms":%.3f,"sim_ms":%.3f,"renderer":"%s"}',
    opt.n, opt.emitters, alive, #frames, median(frames), median(sims), (select(4, g.getRendererInfo()))))
end

function love.run()
  local opt = {}
  for _, a in ipairs(arg) do
    local key, value = a:match("^(%w+)=(.+)$")
    if key then opt[key] = tonumber(value) or value end
  end
  fountain(opt)
  return function() return 0 end
end

function love.errorhandler(message) io.stderr:write(debug.traceback(message), "\n") end
