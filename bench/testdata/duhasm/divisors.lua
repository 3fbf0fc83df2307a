-- Divides by variables and by ten: sums the digits of the primes below 100,000, found by trial division.
local total = 0
for n = 2, 99999 do
  local d = 2
  while d * d <= n and n % d ~= 0 do d = d + 1 end
  if d * d > n then
    local rest = n
    while rest > 0 do
      total = total + rest % 10
      rest = rest // 10
    end
  end
end
return total
