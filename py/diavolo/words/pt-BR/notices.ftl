no_storage = Não dá para salvar nada aqui, então a partida só dura até você fechar a página.
disk_full = O armazenamento está cheio ou com defeito, e suas jogadas não estão sendo salvas. Você pode continuar jogando.
unsaved = Não salvo
saved_again = O armazenamento voltou a funcionar, e todas as suas jogadas estão salvas.
seven_days = Este navegador apaga as partidas após uma semana sem visita. Exporte as suas ou adicione o jogo à tela de início ou ao Dock.
frame_forgets = Dentro de outro site, este navegador esquece suas partidas ao fechar.
own_tab = Jogar em outra aba
empty_app = Este app começa sem as partidas do seu navegador. Exporte lá e importe aqui.
import = Importar
two_ways = Em outra aba, esta partida foi jogada de outro jeito. As duas ficam salvas.
show_both = Ver partidas
reading_results = Lendo seus resultados…
bad_save =
    { $fault ->
        [newer] Uma partida salva vem de uma versão mais nova. Ela fica guardada à parte, intacta.
       *[damaged] Uma partida salva estava danificada. Ela fica guardada à parte, como está.
    }
save_gone = Não é mais possível abrir essa partida
offline = Pronto para jogar offline.
update = Há uma versão nova. Ela abre na sua próxima visita.
bad_link = Este link tem um erro. { $cause }.
link_in_part =
    { $count ->
        [1] Só foi possível fazer a primeira jogada do link.
       *[other] Só foi possível fazer as primeiras { $count } jogadas do link.
    } { $cause }.
link_cut_short = O link termina no meio de uma jogada
link_shared = Partida compartilhada: conta à parte das suas.
link_punctuated = Todas as jogadas do link estão aqui, sem o sinal que vinha depois delas.
link_played_on = Você continuou jogando depois deste link, então aqui está sua partida.
back_to_link = Voltar à jogada do link
moves_need_deal = Ele tem jogadas, mas não o número da mão
bad_look = { $text } não é um valor de { $name }; as opções são { $choices }
message_too_long = Uma mensagem pode ter no máximo { NUMBER($limit, useGrouping: "true") } caracteres
message_not_json = Uma mensagem deve ser um objeto simples, representável em JSON
unknown_command = { $text } não é um comando; os comandos são new-game, theme e share
displaced = Sua partida da mão { $deal } ficou salva.
kept = Sua última partida ficou salva.
resume = Retomar
restarted = De volta ao início desta mão.
dealt_random = Uma mão aleatória.
dealt_graded =
    { $grade ->
        [easy] Uma mão fácil, com solução comprovada.
        [medium] Uma mão média, com solução comprovada.
       *[hard] Uma mão difícil, com solução comprovada.
    }
dealt_winnable = Esta mão tem solução comprovada.
seeking_deal = Procurando uma mão com solução…
no_winnable_deal = O solucionador não achou a tempo uma mão com solução. Tente de novo ou jogue uma aleatória.
planning = Procurando um plano…
play_hint = Jogar
play_plan = Jogar tudo
one_move = Uma jogada
better_move =
    { $count ->
        [1] A jogada que foi sugerida: { $move }.
       *[other] O caminho que foi sugerido: { $count } jogadas, e a última é { $move }.
    }
keeps_win =
    { $count ->
        [1] { CAPITAL($move) } mantém a vitória.
       *[other] Um caminho de { $count } jogadas mantém a vitória; a última é { $move }.
    }
up_to_the_turn =
    { $count ->
        [1] { CAPITAL($move) } leva ao ponto em que o jogo virou.
       *[other] São { $count } jogadas até o ponto em que o jogo virou; a última é { $move }.
    }
help_costs = Isto olha as cartas ocultas: seria uma vitória com ajuda, fora da sua taxa de vitórias.
ask_anyway = Quero saber
help_anyway = Usar assim mesmo
thinking = Pensando… Uma jogada cancela a pergunta.
already_won = Esta partida está ganha.
well_played = Boa partida.
verdict =
    { $verdict ->
        [winnable] Sim: vendo todas as cartas, ainda dá para ganhar esta partida.
        [lost] Não. Daqui em diante, todo caminho perde.
       *[unknown] Não sei: não achei uma vitória nem a prova de que ela não existe.
    }
light =
    { $verdict ->
        [winnable] Ainda dá
        [lost] Perdida
        [unknown] Não sei
       *[busy] Pensando
    }
dead_end = Sem saída: não dá mais para ganhar.
show_me = Ver como
showing =
    { $count ->
        [1] Um caminho até a vitória: falta 1 jogada.
       *[other] Um caminho até a vitória: faltam { $count } jogadas.
    }
pause = Pausar
play_on = Seguir
step = Um passo
faster = Rápido
slower = Devagar
skip = Pular
back_in_own_game = De volta à sua partida.
take_me_back = Retroceder
looking_back = Procurando a última posição em que dá para ganhar…
taken_back =
    { $count ->
        [1] Você voltou 1 jogada, até a última posição com solução conhecida.
       *[other] Você voltou { $count } jogadas, até a última posição com solução conhecida.
    }
never_winnable = Não dava para ganhar esta mão de jeito nenhum.
none_known = Não conheço nenhuma posição desta partida em que dê para ganhar.
review = Analisar
timeline = Jogada
earlier = Jogada anterior
later = Próxima jogada
try_again = Tentar de novo daqui
next_stop = Próximo
playing_from = Continuando a partir da jogada { $number }.
better_kept = A jogada { $number } podia ter sido melhor.
try_it = Tentar
reviewing = Descobrindo onde o jogo virou…
review_at = Após a jogada { $number }
review_chance = Após a jogada { $number }: { $percent }% para um jogador comum
review_graph = É a chance de ganhar, pelas cartas vistas até ali.
review_verdict =
    { $verdict ->
        [winnable] Com as melhores jogadas, ainda dá para ganhar.
        [lost] Está provado que daqui não dá para ganhar.
       *[unknown] O solucionador não resolveu esta posição.
    }
review_never_slipped = A vitória nunca escapou.
review_mistake =
    { $rank ->
        [1] Pior erro
        [2] Segundo pior erro
       *[other] Terceiro pior erro
    }: jogada { $number }, −{ $points }%
review_luck = Não foi culpa sua: jogada { $number }, −{ $points }%
review_best = Sua melhor decisão: jogada { $number }
review_fatal = O momento decisivo: jogada { $number }
review_early_deal = Jogada { $number }: você distribuiu, mas ainda faltava isto
review_losing_move = { CAPITAL($played) } custou a partida.
welcome = Como o Klondike, mas…
    .text =
        Para vencer, suba metade das cartas, por cor.
        Com o resto, faça quatro sequências, do rei ao ás.
        Você decide para onde vai cada carta.
tip_start = Arraste uma carta, ou toque nela para mandá-la ao melhor lugar. Toque no monte para tirar mais cartas.
tip_run = A sequência que brilha está completa. Toque nela para mandá-la a uma casa { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Uma carta pode subir já ou ficar para uma sequência. Metade das cartas deve ficar embaixo.
tip_pairs = As fundações vêm em pares, uma vermelha e uma preta. Qualquer naipe da cor serve.
tip_last_pass = Esta é a última passada: uma carta deixada no descarte pode ficar enterrada.
tip_space = Só um rei, sozinho ou à frente de uma sequência, pode ocupar um espaço.
tip_any_space = Qualquer carta ou sequência pode ocupar um espaço. Para distribuir, não pode sobrar nenhum.
tip_mixed = Uma carta vai sobre qualquer naipe, mas só sequências de um naipe se movem em bloco. As sombreadas esperam.
displaced_same = Sua própria partida desta mão ficou salva.
other_game = Você tem uma partida de { $game } em andamento.
your_turn = Sua vez: continue daqui, se quiser.
return = Voltar aonde eu estava
in_turn = { $first } { $second }
bad_figure = { $text } não é uma marca a superar: deve ser um número inteiro de até seis dígitos
bad_share = { $text } não é um endereço para compartilhar: deve começar com https:// ou http://, sem espaços e com no máximo { $limit } caracteres
to_beat =
    { $timed ->
        [yes] A marca a superar é de { NUMBER($score, useGrouping: "true") } pontos, feitos em { $time }.
       *[no] A marca a superar é de { NUMBER($score, useGrouping: "true") } pontos.
    }
not_on_this_site = Isso faz parte do { $game }, que este site não tem
to_my_game = Minha partida
try_a_puzzle = Tentar um desafio
next_puzzle = Próximo desafio
puzzle = Desafio { $number }
todays_puzzle = Desafio de hoje
puzzle_title = Desafio { $number }: { $theme }
find_the_win = Descubra como ganhar
puzzle_task = Todas as cartas estão à vista, e a jogada tentadora perde.
puzzle_stock = O monte tem, nesta ordem: { NAME($cards, article: "none") }.
puzzle_on = Boa: ainda dá para ganhar. Continue.
puzzle_fails = Assim você perde
puzzle_solved = Resolvido!
try_again_here = Tentar de novo
not_fetched = Não foi possível baixar essa parte do jogo. Verifique sua conexão e tente de novo.
won_before =
    { $scored ->
        [yes] Você já ganhou esta mão, com { NUMBER($score, useGrouping: "true") } pontos.
       *[no] Você já ganhou esta mão.
    } Outra vitória aparecerá como repetição.
downloading = Baixando essa parte do jogo… Você pode continuar jogando.
event_dropped = Algo deu errado e sua última ação não foi realizada. Sua partida continua como estava.
moved = Este site mudou de endereço. Para levar suas partidas, exporte-as para um arquivo e depois importe-o no novo endereço.
to_new_site = Abrir o novo endereço
moved_here = Este é o novo endereço do site. Para recuperar suas partidas, importe o arquivo que você exportou no antigo.
