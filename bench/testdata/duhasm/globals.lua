-- Bounces a ball for 500,000 ticks, with its state in variables that the functions share.
local x, y, dx, dy, bounces = 100, 100, 7, 0, 0

local function move()
  dy = dy + 1
  x = x + dx
  y = y + dy
end

local function bounce()
  if x < 0 or x > 7200 then
    dx = -dx
    bounces = bounces + 1
  end
  if y > 2000 then
    y, dy = 2000, -60
    bounces = bounces + 1
  end
end

for _ = 1, 500000 do
  move()
  bounce()
end
return bounces + x + y
