-- Calls the host: reads each cell of a screen 500 times with a function in C, and counts the stars.
local byte = string.byte
local screen = {}
for y = 0, 19 do screen[y + 1] = (" "):rep(y * 3) .. "*" .. (" "):rep(71 - y * 3) end
local stars = 0
for _ = 1, 500 do
  for y = 1, 20 do
    local row = screen[y]
    for x = 1, 72 do
      if byte(row, x) == 42 then stars = stars + 1 end
    end
  end
end
return stars
