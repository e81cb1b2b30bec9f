-- A badly wounded soldier runs back to where he started.
-- Try it with `rumpus play platoon --lua fall_back`. To keep it, or to change it as you play, copy
-- it into "your scripts", which `rumpus list platoon` shows.

local BADLY_WOUNDED = 40 -- of 120 health

local home = {} -- by soldier, until he has been sent there
for _, soldier in ipairs(world.mine()) do
  home[soldier] = world.position(soldier)
end

timer.Create("look for wounded", 0.25, 0, function()
  for _, soldier in ipairs(world.mine()) do
    if home[soldier] and world.value(soldier, "health") <= BADLY_WOUNDED then
      order.move(soldier, home[soldier])
      home[soldier] = nil
      toast("Soldier " .. soldier .. " is falling back")
    end
  end
end)
