-- Soldiers who have downed their target go on to the nearest enemy.
-- Try it with `rumpus play platoon --lua press_on`. To keep it, or to change it as you play, copy
-- it into "your scripts", which `rumpus list platoon` shows.

local finished = {} -- in this frame: they are given one order, and so keep together

hook.Add("OrderDone", "note who is free", function(event)
  local was_fighting = event.order == "attack" or event.order == "focus"
  if was_fighting and world.is_mine(event.unit) and not order.current(event.unit) then
    table.insert(finished, event.unit)
  end
end)

hook.Add("Think", "press on", function()
  if #finished == 0 then return end
  local enemy = world.nearest(world.enemies(), world.position(finished[1]))
  if enemy and order.focus(finished, enemy) then
    toast("Pressing on")
  end
  finished = {}
end)
