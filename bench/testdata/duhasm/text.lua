-- Writes 2,000 lines of text, and then finds, cuts out and reads the number in each, twenty times.
local find, sub = string.find, string.sub
local total = 0
for round = 1, 20 do
  local lines = {}
  for i = 1, 2000 do lines[i] = "player " .. i .. " has score=" .. i * round .. ";\n" end
  local page = table.concat(lines)
  local at = find(page, "score=", 1, true)
  while at do
    local stop = find(page, ";", at, true)
    total = total + tonumber(sub(page, at + 6, stop - 1))
    at = find(page, "score=", stop, true)
  end
end
return total
