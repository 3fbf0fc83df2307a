-- Flood-fills a walled field of 72x20 cells 200 times, with a list that grows and shrinks.
local STRIDE <const> = 74
local paint, waiting, ways = {}, {}, {-1, 1, -74, 74}

for i = 0, 1627 do
  local isWall = i < STRIDE or i >= 21 * STRIDE or i % STRIDE == 0 or i % STRIDE == 73 or i % 7 == 3
  paint[i + 1] = isWall and 1000 or 0
end
local painted = 0
for coat = 1, 200 do
  waiting[#waiting + 1] = 76
  while #waiting > 0 do
    local cell = waiting[#waiting]
    waiting[#waiting] = nil
    for i = 1, #ways do
      local near = cell + ways[i]
      if paint[near] < coat then
        paint[near] = coat
        waiting[#waiting + 1] = near
        painted = painted + 1
      end
    end
  end
end
return painted
