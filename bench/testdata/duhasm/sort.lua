-- Quicksorts 200,000 pseudo-random numbers, and sums every hundredth.
local N = 200000

local function sort(list, low, high)
  if low >= high then return end
  local pivot, i, j = list[low], low, high
  while i <= j do
    while list[i] < pivot do i = i + 1 end
    while list[j] > pivot do j = j - 1 end
    if i <= j then
      list[i], list[j] = list[j], list[i]
      i, j = i + 1, j - 1
    end
  end
  sort(list, low, j)
  sort(list, i, high)
end

local numbers, seed = {}, 1
for i = 1, N do
  seed = seed * 16807 % 2147483647
  numbers[i] = seed
end
sort(numbers, 1, N)
local total = 0
for i = 1, N, 100 do total = total + numbers[i] end
return total
