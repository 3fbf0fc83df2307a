-- The edit distance between two lists of 1,000 numbers: a table that is filled in row by row.
local N <const> = 1000
local a, b, row = {}, {}, {0}

for i = 1, N do a[i], b[i], row[i + 1] = i * i % 11, i * 7 % 13, i end
for i = 1, N do
  local diagonal = row[1]
  row[1] = i
  for j = 1, N do
    local up = row[j + 1]
    if a[i] ~= b[j] then diagonal = diagonal + 1 end
    local least = row[j]
    if up < least then least = up end
    least = least + 1
    if diagonal < least then least = diagonal end
    row[j + 1] = least
    diagonal = up
  end
end
return row[N + 1]
