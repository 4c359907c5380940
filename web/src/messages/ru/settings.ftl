setting-game = Игра
setting-limit = Лимит
setting-format = Формат
format-cash = Кэш-игра
    .about = Можно приходить, уходить и докупаться.
format-freezeout = На вылет
    .about = Без докупок: побеждает последний с фишками.
format-points = На очки
    .about = Без фишек: побеждает набравший больше очков.
setting-big-blind = Большой блайнд
setting-bet = Малая ставка
setting-least-stake = Мин. ставка
setting-point = Фишек за очко
setting-stack = Стек
setting-max_stack = Докупка до стека
setting-seats = Мест
setting-hands = Число раздач
setting-slow = Заочный матч на несколько дней
    .about = Каждый ходит, когда ему удобно. Сидеть за столом не нужно.
setting-move-time = Время на ход
setting-legs = Число игр
game-number = Игра { $number }
add-game = Добавить игру
remove-game = Убрать эту игру
usual = Как обычно
never = Никогда
no-end = Без предела

settings-stakes = Анте, рост ставок, длина, докупка
setting-rise_every = Ставки растут через
setting-rise_unit = Раздачи или минуты
unit-hands =
    { $count ->
        [one] раздачу
        [few] раздачи
       *[other] раздач
    }
unit-minutes =
    { $count ->
        [one] минуту
        [few] минуты
       *[other] минут
    }
setting-ante_by = Анте
ante-usual = Как обычно
ante-none = Без анте
ante-each = С каждого
ante-button = Баттон-анте
ante-big-blind = С большого блайнда
setting-ante = Размер анте
setting-small_blind = Малый блайнд
setting-bring_in = Принос

settings-rules = Домашние правила
setting-straddles = Стрэддлы
setting-run_it_twice = Сдавать дважды, если все согласны
setting-cap = Ставок за круг в лимите
no-cap = Без предела
setting-middle_stay = Середина продлевает фантазию
setting-button_stays = Баттон не переходит, пока кто-то в фантазии
setting-rabbit_hunt = Охота на кролика
setting-double_board = Двойной борд
double-never = Никогда
double-bomb-pots = В бомб-потах
double-always = Всегда
setting-bounty = Баунти за 7-2, с каждого
setting-bomb_pot_every = Раздач между бомб-потами
setting-bomb_pot_blinds = Анте бомб-пота, в больших блайндах
setting-hands_per_game = Раздач на игру
one-orbit = Один круг

settings-table = Время и гости
setting-name = Название стола
setting-turn_seconds = Секунд на ход
no-clock = Без таймера
setting-time_bank = Запас времени, с
setting-pace = Темп
pace-calm = Спокойный
pace-usual = Обычный
pace-brisk = Быстрый
setting-approve_seats = Хозяин одобряет новых игроков
setting-approve_rebuys = Хозяин одобряет докупки
setting-public = Показывать стол на главной
save-from-next-hand = Применить со следующей раздачи
