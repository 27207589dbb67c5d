-- Joins the fight to the mouse, the clock and the screen.

local board = require("board")
local Fight = require("fight")
local ink = require("ink")
local panel = require("panel")
local plan = require("plan")
local ricasso = require("ricasso")
local Story = require("story")

local Game = {}
Game.__index = Game

local PACK_FILE = "skirmish.ric"
local PAUSE = 0.4
local SECONDS_BETWEEN_LOOKS = 0.5

function Game.new(seed)
    local self = setmetatable({ story = Story.new(), picked = {}, mouse = { 0, 0 }, pause = 0, since_look = 0 }, Game)

    self.fight = Fight.new(love.filesystem.read(PACK_FILE), seed, self.story)
    self.story:say("Raiders are crossing the ford. Hold it.", "gold")
    self:think()
    return self
end

-- Does something that Ricasso may refuse, and says how it went.
function Game:attempt(success, action, ...)
    local passed, problem = pcall(action, self.fight, ...)

    if not passed and not ricasso.is_error(problem) then
        error(problem, 0)
    end

    self.story:say(passed and success or "That cannot be done: " .. problem.message .. ".", passed and "gold" or "harm")
end

function Game:lay_out_buttons()
    local fight = self.fight
    local is_idle = fight.waits or fight.ending

    self.buttons = {}

    for index, attack in ipairs(self.plan.attacks) do
        self.buttons[index] = { label = fight.world.pack:name("technique", attack), is_on = attack == self.plan.attack,
            x = panel.LEFT + 117 * (index - 1), y = 588, width = 110, height = 52,
            act = function()
                self.picked.attack = attack
            end }
    end

    for index, choice in ipairs({
        { "Undo", is_idle and #fight.history > 0, "You take that back.", fight.undo },
        { "Save", fight.waits, "Saved.", fight.save },
        { "Load", is_idle and Fight.has_save(), "Loaded.", fight.load },
        { "End turn", fight.waits, "The raiders move.", fight.end_turn },
    }) do
        self.buttons[#self.buttons + 1] = { label = choice[1], x = panel.LEFT + 88 * (index - 1), y = 652, width = 80,
            height = 52, act = choice[2] and function()
                self:attempt(choice[3], choice[4])
            end }
    end
end

-- Works out what there is to show. A forecast is too dear for every frame, so this follows only a change.
function Game:think()
    local x, y = unpack(self.mouse)

    self.plan = plan.make(self.fight, self.picked, board.square_at(self.fight.world, x, y))
    self:lay_out_buttons()
    self.button = nil

    for _, button in ipairs(self.buttons) do
        if x >= button.x and x < button.x + button.width and y >= button.y and y < button.y + button.height then
            self.button = button
        end
    end
end

function Game:point(x, y)
    local before, now = self.plan.square, board.square_at(self.fight.world, x, y)

    self.mouse = { x, y }
    if not (before and now and before.x == now.x and before.y == now.y) then
        self:think()
    end
end

function Game:click(x, y)
    self:point(x, y)

    if self.button and self.button.act then
        self.button.act()
    elseif self.plan.pick then
        self.picked.unit = self.plan.pick
    elseif self.plan.order then
        self.picked.unit = self.plan.unit
        self.fight:order(self.plan.unit, self.plan.order)
    end

    self:think()
end

function Game:look_for_edits()
    local bytes = love.filesystem.read(PACK_FILE)

    if bytes and bytes ~= self.fight.bytes then
        self:attempt("The rules have changed.", self.fight.reload, bytes)
        self:think()
    end
end

function Game:update(seconds)
    local fight = self.fight

    self.story:update(seconds)
    self.pause, self.since_look = self.pause - seconds, self.since_look + seconds

    if fight.waits and self.since_look > SECONDS_BETWEEN_LOOKS then
        self.since_look = 0
        self:look_for_edits()
    end

    if not fight.waits and not fight.ending and self.pause <= 0 then
        self.pause = fight:advance() and PAUSE or 0
        self:think()
    end
end

function Game:draw()
    ink.use("night")
    love.graphics.clear(love.graphics.getColor())
    board.draw(self.fight.world, self.plan, self.story)
    panel.draw(self.plan, self.story, self.buttons, self.button)

    if self.fight.ending then
        panel.draw_ending(self.fight.ending)
    end
end

return Game
