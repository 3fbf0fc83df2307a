-- Sums the escape times of a picture of the Mandelbrot set, in fixed point.
local ONE <const> = 4096
local total = 0
for row = -60, 59 do
  for column = -160, 79 do
    local x, y, turns = 0, 0, 0
    while turns < 100 and x * x + y * y <= 4 * ONE * ONE do
      local wide = (x * x - y * y + 64 * ONE * ONE) // ONE - 64 * ONE + column * 50
      y = (2 * x * y + 64 * ONE * ONE) // ONE - 64 * ONE + row * 80
      x = wide
      turns = turns + 1
    end
    total = total + turns
  end
end
return total
