-- Sits the dog after every third good fetch.
-- Try it with `rumpus play pet --lua good_dog`. To keep it, or to change it as you play, copy it
-- into "your scripts", which `rumpus list pet` shows.

local FETCHES_BEFORE_A_REST = 3
local fetches = 0

hook.Add("OrderDone", "rest", function(event)
  if event.order ~= "fetch" or not event.ok then return end
  fetches = fetches + 1
  if fetches % FETCHES_BEFORE_A_REST == 0 then
    order.sit(event.unit)
    toast(fetches .. " fetches! Time for a rest.")
  end
end)
