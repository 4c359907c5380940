tagline = Покер с друзьями — с любого телефона
pitch =
    { $count } { $count ->
        [one] игра
        [few] игры
       *[other] игр
    }: от холдема до китайского покера. Без регистрации и только на игровые фишки.
new-table = Новый стол
play-bots = Играть с ботами
with-bots = Или потренируйтесь с ботами
paste-link = Вставьте ссылку из чата
follow-link = Открыть
foreign-link = Это ссылка не на эту комнату.
guest = Гость
my-tables = Мои столы
still-playing = Вернуться за стол
public-tables = Открытые столы
show-all = Показать все
finished = Игра окончена
rule-book = Правила
all-the-games = Игры и их правила
your-name = Ваше имя
open-table = Открыть стол
host-note = Хозяином стола станет этот браузер: не играйте из приватного окна и не очищайте куки.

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
device-question = Это личная ссылка. Если продолжить, вы будете играть здесь под тем же именем, на тех же местах и с теми же фишками. Прежнего игрока этот браузер забудет.
device-incomplete = В этом адресе не хватает части ссылки. Откройте ссылку с другого устройства ещё раз или отсканируйте её QR-код.
device-continue = Продолжить здесь
