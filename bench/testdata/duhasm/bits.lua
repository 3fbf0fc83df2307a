-- Takes the CRC-32 of 600,000 bytes from a xorshift generator.
local remainders = {}
for i = 0, 255 do
  local c = i
  for _ = 1, 8 do c = (c >> 1) ~ ((c & 1) * 0xEDB88320) end
  remainders[i + 1] = c
end
local x, crc = 1, 0xFFFFFFFF
for _ = 1, 600000 do
  x = (x ~ (x << 13)) & 0xFFFFFFFF
  x = x ~ (x >> 17)
  x = (x ~ (x << 5)) & 0xFFFFFFFF
  crc = remainders[((crc ~ x) & 255) + 1] ~ (crc >> 8)
end
return crc
