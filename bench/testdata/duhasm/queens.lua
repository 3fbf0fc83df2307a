-- Counts the ways to place 11 queens.
local N = 11
local column, rising, falling = {}, {}, {}
for i = 1, 2 * N do column[i], rising[i], falling[i] = false, false, false end

local function place(row)
  if row > N then return 1 end
  local count = 0
  for x = 1, N do
    local up, down = row + x, row - x + 11
    if not column[x] and not rising[up] and not falling[down] then
      column[x], rising[up], falling[down] = true, true, true
      count = count + place(row + 1)
      column[x], rising[up], falling[down] = false, false, false
    end
  end
  return count
end

return place(1)
