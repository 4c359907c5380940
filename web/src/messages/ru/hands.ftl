card = { $rank } { $suit }
joker = джокер
face-down = закрытая карта
suit-c = треф
suit-d = бубен
suit-h = червей
suit-s = пик

hand-high-card = Старшая карта: { $top }
hand-pair = Пара { $ofTops }
hand-two-pair = Две пары: { $tops } и { $seconds }
hand-trips = Сет { $ofTops }
hand-straight = Стрит до { $toTop }
hand-flush = Флеш до { $toTop }
hand-full-house = Фулл-хаус: { $tops } и { $seconds }
hand-quads = Каре { $ofTops }
hand-straight-flush = Стрит-флеш до { $toTop }
hand-royal-flush = Роял-флеш
hand-five-aces = Пять тузов
hand-low = Лоу { $ranks }
hand-badugi =
    { $size ->
        [4] Бадуги { $ranks }
        [1] Одна карта: { $ranks }
       *[other] { $size } карты: { $ranks }
    }

# The forms that Russian needs: many (two pair), of (a pair of), to (a straight to).
rank-2 = двойка
    .many = двойки
    .of = двоек
    .to = двойки
rank-3 = тройка
    .many = тройки
    .of = троек
    .to = тройки
rank-4 = четвёрка
    .many = четвёрки
    .of = четвёрок
    .to = четвёрки
rank-5 = пятёрка
    .many = пятёрки
    .of = пятёрок
    .to = пятёрки
rank-6 = шестёрка
    .many = шестёрки
    .of = шестёрок
    .to = шестёрки
rank-7 = семёрка
    .many = семёрки
    .of = семёрок
    .to = семёрки
rank-8 = восьмёрка
    .many = восьмёрки
    .of = восьмёрок
    .to = восьмёрки
rank-9 = девятка
    .many = девятки
    .of = девяток
    .to = девятки
rank-T = десятка
    .many = десятки
    .of = десяток
    .to = десятки
rank-J = валет
    .many = валеты
    .of = валетов
    .to = валета
rank-Q = дама
    .many = дамы
    .of = дам
    .to = дамы
rank-K = король
    .many = короли
    .of = королей
    .to = короля
rank-A = туз
    .many = тузы
    .of = тузов
    .to = туза

# Hands, where there is little room.
brief-high-card = Старшая { $top }
brief-pair = Пара { $top }-{ $top }
brief-two-pair = Две пары { $top }, { $second }
brief-trips = Сет { $top }
brief-straight = Стрит
brief-flush = Флеш
brief-full-house = Фулл-хаус
brief-quads = Каре { $top }
brief-straight-flush = Стрит-флеш
brief-low = { $ranks }
brief-badugi = { $ranks }

# Where two hands have the same name.
with-kickers =
    { $hand }, { $count ->
        [one] кикер
       *[other] кикеры
    } { $ranks }
with-next-cards = { $hand }, затем { $ranks }
