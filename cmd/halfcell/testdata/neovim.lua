-- Takes Neovim through an author's work on the pack in the current folder, and saves it.
-- It runs as a coroutine, so that Neovim goes on reading keys while it waits.

local function await(what, holds)
  local thread = coroutine.running()
  for _ = 1, 1500 do
    if holds() then
      return
    end
    vim.defer_fn(function() coroutine.resume(thread) end, 20)
    coroutine.yield()
  end
  error("never saw " .. what .. " in\n" .. table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n"))
end

local function has(text)
  return vim.fn.search("\\V" .. text, "nw") > 0
end

local function open(name)
  vim.cmd.edit(name)
  await("the server", function() return #vim.lsp.get_clients({ bufnr = 0, name = "halfcell" }) == 1 end)
end

local function work()
  open("levels/hall.level")
  await("highlighting", function()
    local tokens = vim.lsp.semantic_tokens.get_at_pos(0, 1, 0) or {}
    return tokens[1] ~= nil and tokens[1].type == "keyword"
  end)

  vim.api.nvim_input("Goactor g<C-x><C-o>")
  await("a completion", function() return has("actor gem") end)
  vim.api.nvim_input("   30 20<Esc>")
  await("the rest of the line", function() return has("actor gem   30 20") and vim.fn.mode() == "n" end)

  -- The mistake is after characters that UTF-8, UTF-16 and the engine each count differently.
  vim.api.nvim_input('oevery 1s: log "门🚪" $coisn<Esc>')
  await("the mistake", function()
    local problems = vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
    return #problems == 1 and problems[1].message:find("coisn", 1, true) and vim.fn.mode() == "n"
  end)
  vim.lsp.buf.code_action({ apply = true })
  await("the fix", function() return has('"门🚪" $coins') end)

  vim.lsp.buf.rename("gold")
  await("the counter's new name", function() return has("$gold") end)
  vim.fn.search("gem")
  vim.lsp.buf.rename("ruby")
  await("the actor's new name", function() return has("actor ruby") end)

  vim.lsp.buf.format({ timeout_ms = 60000 })
  vim.cmd("silent wall")
  await("no errors", function() return #vim.diagnostic.get(nil, { severity = vim.diagnostic.severity.ERROR }) == 0 end)

  for _, name in ipairs({ "game.rules", "pack.toml", "sprites/hero.sprite", "programs/new.duhasm" }) do
    open(name)
  end
end

vim.schedule(coroutine.wrap(function()
  local ok, problem = pcall(work)
  if not ok then
    io.stderr:write(problem, "\n")
  end
  vim.cmd(ok and "qall!" or "cquit!")
end))
