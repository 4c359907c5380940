nights = Вечера
no-own-hands = Раздач пока нет. Сыгранные здесь появятся сами.
gathering = Собираем раздачи, сыгранные здесь. Осталось: { $count }.
review-this-night = Разобрать этот вечер
bring-note = Играли в другом месте? Добавьте логи PokerNow, файлы PokerStars, Open Hand History или PHH либо zip-архив с ними.
bring-files = Добавить файлы
brought-so-far = Ваши раздачи видите только вы. Добавлено из файлов: { $count } из { $most } возможных.
reading-file =
    Читаем { $name }{ $left ->
        [0] …
       *[other] , в очереди ещё { $left }…
    }
which-are-you = В файле не сказано, чей он. Кто из игроков вы?
import-added = Добавлено раздач: { $count }.
import-doubles = Уже были: { $count }.
import-no_room = Не поместилось: { $count }. Чтобы их добавить, удалите часть вечеров.
import-without_me = Сыграно без вас: { $count }.
import-faults = Пропущено: { $count }.

games-in-big-blinds = Все игры с торговлей
games-in-points = Весь китайский покер
games-in-stakes = Весь Пай Гоу
counting-luck = Считаем везение в ваших олл-инах…
without-luck = Без везения в олл-инах
results-graph = Ваши результаты со временем
too-few = мало раздач
interval-note = Под каждым числом — пределы, в которых истинное значение лежит в 19 случаях из 20, и число раздач или возможностей, n.
by-position = По позициям
by-game = По играм
position-early = Ранняя
position-middle = Средняя
position-cutoff = Катофф
position-button = Баттон
position-small-blind = Малый блайнд
position-big-blind = Большой блайнд
position-bring-in = Принос
position-first = Первая
position-other = Прочие

stat-won =
    { $measure ->
        [big-blinds] Больших блайндов
        [points] Очков
       *[stakes] Ставок
    } на 100 раздач
    .short = На 100
stat-won-without-luck = То же без везения в олл-инах
    .short = Без везения
stat-entered = Входы в банк (VPIP)
    .short = VPIP
stat-raised = Рейзы в первом круге (PFR)
    .short = PFR
stat-three-bet = Три-беты
    .short = 3-бет
stat-continuation-bet = Продолженные ставки
    .short = Контбет
stat-showdown = Дошли до вскрытия
    .short = Вскрытие
stat-showdown-won = Побед на вскрытии
    .short = Побед
stat-foul = Фолы
    .short = Фолы
stat-fantasyland = Выходы в фантазию
    .short = Фантазия
stat-stay = Продления фантазии
    .short = Продления
stat-royalties = Роялти за раздачу
    .short = Роялти
