-- Counts the primes below 100,000, forty times.
local function sieve(limit)
  local crossed = {}
  for i = 1, limit do crossed[i] = false end
  local count = 0
  for i = 2, limit - 1 do
    if not crossed[i] then
      count = count + 1
      for j = i * i, limit - 1, i do crossed[j] = true end
    end
  end
  return count
end

local total = 0
for _ = 1, 40 do total = total + sieve(100000) end
return total
