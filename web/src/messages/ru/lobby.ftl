tagline = Покер с друзьями — с любого телефона
pitch =
    { $count } { $count ->
        [one] игра
        [few] игры
       *[other] игр
    }: от холдема до китайского покера. Без регистрации и только на игровые фишки.
new-table = Новый стол
play-bots = Играть с ботами
guest = Гость
my-tables = Мои столы
public-tables = Открытые столы
show-all = Показать все
finished = Игра окончена
seats-taken = { $taken } из { $seats }
rule-book = Правила
your-name = Ваше имя
open-table = Открыть стол

presets = Готовые настройки
preset-last = Как в прошлый раз
preset-cash = Холдем
preset-tournament = Турнир
preset-omaha = Омаха
preset-mixed = 8-Game
preset-open-face = «Ананас»

bot-name = Бот { $number }
bot-level = Уровень ботов
level-easy = Лёгкий
    .many = Лёгкие
level-middle = Средний
    .many = Средние
level-strong = Сильный
    .many = Сильные

device-title = Другое устройство
device-question = Это личная ссылка. По ней этот браузер станет тем же игроком, с теми же местами и фишками, вместо того, кем был раньше.
device-continue = Продолжить здесь
