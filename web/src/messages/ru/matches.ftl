slow-match = Заочный матч
other-matches = Остальные матчи
duration-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    }
duration-hours = { $count } ч
duration-minutes = { $count } мин
duration-seconds = { seconds }
time-left = ещё { $time }
time-a-move = { $time } на ход
match-hand = раздача { $number }
new-result = Есть итог
match-not-started = Не начат
match-my-turn = Ваш ход
match-their-turn = Ход соперника
match-my-overdue = Ждёт вас
match-their-overdue = Ход просрочен
match-my-challenge = Вам вызов
match-their-challenge = Ждём ответа

challenge = Вызвать на матч
challenge-friend = Вызвать друга на матч
challenge-several = Несколько соперников сразу
challenge-by-link = Позвать кого-то ещё по ссылке
no-friends = Здесь появятся те, с кем вы играли, и участники ваших клубов.
challenges-you = { $name } вызывает вас на матч
awaiting-answer = Ждём ответа: { $names }
accept = Принять
decline = Отказаться
withdraw-challenge = Отозвать вызов
start-without = Начать без них

turn-of = Ходит { $name }
overdue = { $name }: ход просрочен
match-waits = Матч ждёт
end-match = Закончить матч
    .brief = Закончить
end-match-question = Текущая раздача отменится, и счёт останется таким, каким был до неё.
to-next-match = Следующий матч
    .brief = Дальше
while-away = Пока вас не было
in-this-hand = В этой раздаче
more-hands = Показать ещё раздачи ({ $count })
to-my-move = К моему ходу
to-the-table = К столу
