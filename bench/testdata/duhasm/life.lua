-- Runs Life on 72x20 cells inside a dead border, and sums the population of 600 generations.
local STRIDE, CELLS = 74, 1628

local function step(from, to)
  local alive = 0
  for y = 1, 20 do
    for i = y * STRIDE + 2, y * STRIDE + 73 do
      local n = from[i - 75] + from[i - 74] + from[i - 73] + from[i - 1]
        + from[i + 1] + from[i + 73] + from[i + 74] + from[i + 75]
      if n == 3 or n == 2 and from[i] == 1 then
        to[i] = 1
        alive = alive + 1
      else
        to[i] = 0
      end
    end
  end
  return alive
end

local a, b, seed = {}, {}, 1
for i = 1, CELLS do a[i], b[i] = 0, 0 end
for y = 1, 20 do
  for x = 1, 72 do
    seed = seed * 16807 % 2147483647
    a[y * STRIDE + x + 1] = seed % 2
  end
end
local total = 0
for _ = 1, 300 do total = total + step(a, b) + step(b, a) end
return total
