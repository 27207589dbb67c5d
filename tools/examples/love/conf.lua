function love.conf(settings)
    settings.identity = "ricasso-skirmish"
    settings.window.title = "The ford"
    settings.window.width = 1120
    settings.window.height = 720
    settings.window.msaa = 4
    settings.modules.audio = false
    settings.modules.sound = false
end
