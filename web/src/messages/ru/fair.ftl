sheet-fair = Честна ли раздача?

fair-none = Каждая раздача будет проверена
fair-checked = Раздача проверена
fair-partly = Проверено до перетасовки
fair-watched = Проверено, но тасовали не вы
fair-unchecked = Раздача не проверена
fair-failed = Раздача не прошла проверку

fair-warning = Раздача { $hand } не прошла проверку на честность
fair-details = Подробнее
