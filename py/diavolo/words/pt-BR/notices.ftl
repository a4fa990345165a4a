no_storage = Este navegador não consegue salvar sua partida, e ela vai sumir quando você fechar a página.
disk_full = Este aparelho não consegue salvar suas jogadas, talvez por estar cheio. Você pode continuar, mas não feche a página.
unsaved = Não salvo
saved_again = O jogo voltou a salvar, e todas as suas jogadas estão salvas.
seven_days = Este navegador apaga as partidas salvas se você ficar uma semana sem entrar. Exporte as suas ou adicione o jogo à tela de início ou ao Dock.
frame_forgets = As partidas jogadas dentro deste site somem quando você fecha o navegador. Para guardá-las, jogue no site do jogo.
own_tab = Ir ao site do jogo
empty_app = Suas partidas anteriores ainda não estão neste aplicativo. No navegador, exporte-as para um arquivo. Depois importe o arquivo aqui.
import = Importar
two_ways = Esta partida estava aberta duas vezes, e você fez jogadas diferentes em cada uma. As duas versões estão salvas.
show_both = Ver partidas
reading_results = Lendo seus resultados…
bad_save =
    { $fault ->
        [newer] Uma partida salva precisa de uma versão mais nova deste site. Ela não foi apagada.
       *[damaged] Uma partida salva está danificada e não abre. Ela não foi apagada.
    }
save_gone = Não é mais possível abrir essa partida
offline = Pronto para jogar offline.
update = Há uma versão nova do jogo. Ela abre na sua próxima visita.
bad_link = Este link tem um erro. { $cause }.
link_in_part =
    { $count ->
        [1] Só foi possível fazer a primeira jogada do link.
       *[other] Só foi possível fazer as primeiras { $count } jogadas do link.
    } { $cause }.
link_cut_short = Falta o final do link, então peça para enviarem de novo
link_shared = Esta partida veio de um link. Você pode continuar, mas ela não conta na sua taxa de vitórias.
link_punctuated = O link terminava com um sinal de pontuação, que foi ignorado.
link_played_on = Você já avançou nesta partida. Aqui está ela, como você a deixou.
back_to_link = Voltar à jogada { $number }
moves_need_deal = O link tem jogadas, mas não o número da mão
bad_look = { $text } não é um valor de { $name }; as opções são { $choices }
message_too_long = Uma mensagem pode ter no máximo { NUMBER($limit, useGrouping: "true") } caracteres
message_not_json = Uma mensagem deve ser um objeto simples, representável em JSON
unknown_command = { $text } não é um comando; os comandos são new-game, theme e share
displaced = Sua partida da mão { $deal } ficou salva.
kept = Sua última partida ficou salva.
resume = Retomar
review_it = Analisar
restarted = De volta ao início desta mão.
dealt_random = Uma mão aleatória.
dealt_graded =
    { $grade ->
        [easy] Esta mão é fácil, e dá para ganhar.
        [medium] Esta mão é de nível médio, e dá para ganhar.
       *[hard] Esta mão é difícil, mas dá para ganhar.
    }
dealt_winnable = Dá para ganhar esta mão.
dealt_unproven = Não havia mão com solução pronta, então esta é aleatória.
grade_earned =
    { $grade ->
        [easy]
            { $count ->
                [1] Você ganhou 1 mão fácil.
               *[other] Você ganhou { $count } mãos fáceis.
            } Já pode tentar uma média.
       *[medium]
            { $count ->
                [1] Você ganhou 1 mão média.
               *[other] Você ganhou { $count } mãos médias.
            } Já pode tentar uma difícil.
    }
try_grade =
    { $grade ->
        [medium] Tentar a média
       *[hard] Tentar a difícil
    }
nudge =
    { $way ->
        [back] Travou? Tente descer uma carta.
        [stock] Travou? Tente o monte de novo.
        [waste] Travou? Tente jogar a carta do descarte.
        [up] Travou? Procure algo para subir.
       *[piles] Travou? Tente mover cartas entre as colunas.
    }
seeking_deal = Procurando uma mão com solução…
no_winnable_deal = Não deu tempo de achar uma mão com solução. Tente de novo ou jogue uma mão aleatória.
planning = Procurando uma boa jogada…
play_hint = Jogar
play_plan = Fazer { $count } jogadas
one_move = Uma jogada
better_move =
    { $count ->
        [1] A jogada que foi sugerida: { $move }.
       *[other] O caminho que foi sugerido: { $count } jogadas, e a última é { $move }.
    }
keeps_win =
    { $count ->
        [1] Depois de { $move }, ainda dá para ganhar.
       *[other] Depois das { $count } jogadas mostradas, ainda dá para ganhar. A última é { $move }.
    }
up_to_the_turn =
    { $count ->
        [1] Basta { $move } para chegar ao ponto em que a partida foi decidida.
       *[other] Faça estas { $count } jogadas para chegar ao ponto em que a partida foi decidida. A última é { $move }.
    }
help_costs = Para isso, o computador olha as cartas ocultas. Se você usar essa ajuda, a vitória não conta na sua taxa de vitórias.
help_costs_open = Para isso, o computador procura uma solução. Se você usar essa ajuda, a vitória não conta na sua taxa de vitórias.
show_me_costs_day = Se você assistir à solução, esta mão não conta para a sua série nem para a sua taxa de vitórias.
ask_anyway = Quero saber
help_anyway = Usar assim mesmo
thinking = Verificando se ainda dá para ganhar… Se preferir, continue jogando.
seeking_win = Procurando um jeito de ganhar… Se preferir, continue jogando.
already_won = Esta partida está ganha.
well_played = Boa partida.
verdict =
    { $verdict ->
        [winnable] Sim, ainda dá para ganhar esta partida.
        [lost] Não. A partida está perdida, seja qual for a sua jogada.
       *[unknown] Não sei. Não achei um jeito de ganhar, mas pode haver um. Continue e pergunte de novo depois.
    }
light =
    { $verdict ->
        [winnable] Ainda dá
        [lost] Perdida
        [unknown] Não sei
       *[busy] Pensando
    }
dead_end = Não dá mais para ganhar esta partida.
show_me = Ver como
showing =
    { $count ->
        [1] Este é um jeito de ganhar. Falta 1 jogada.
       *[other] Este é um jeito de ganhar. Faltam { $count } jogadas.
    }
pause = Pausar
play_on = Seguir
step = Próxima
faster = Rápido
slower = Devagar
skip = Pular
back_in_own_game = De volta à sua partida.
take_me_back = Retroceder
looking_back = Procurando a última posição em que dá para ganhar…
taken_back =
    { $count ->
        [1] Você voltou 1 jogada. Daqui ainda dá para ganhar.
       *[other] Você voltou { $count } jogadas. Daqui ainda dá para ganhar.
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
reviewing = Procurando as jogadas que decidiram a partida…
review_at = Após a jogada { $number }
review_chance = Após a jogada { $number }: { $percent }% de chance de ganhar
review_graph = Essa é a chance de um jogador comum, a julgar pelas cartas vistas até ali.
review_verdict =
    { $verdict ->
        [winnable] Com as melhores jogadas, ainda dá para ganhar.
        [lost] Daqui não dá mais para ganhar.
       *[unknown] Não se sabe se daqui ainda dá para ganhar.
    }
review_never_slipped = Nenhuma jogada sua custou a partida.
review_mistake =
    { $rank ->
        [1] Pior erro
        [2] Segundo pior erro
       *[other] Terceiro pior erro
    }: a jogada { $number } reduziu sua chance em { $points }%
review_luck = Azar na jogada { $number }: sua chance caiu { $points }%
review_best = Sua melhor decisão: jogada { $number }
review_fatal = O momento decisivo: jogada { $number }
review_early_deal = Jogada { $number }: você distribuiu uma fileira cedo demais
review_losing_move = { CAPITAL($played) } custou a partida.
welcome = Como o Klondike, mas…
    .text =
        Metade de dois baralhos vai às fundações, por cor.
        O resto forma quatro sequências, do rei ao ás.
        Você decide para onde vai cada carta.
tip_start = Arraste uma carta, ou toque nela para mandá-la ao melhor lugar. Toque no monte fechado para comprar uma carta.
tip_run = A sequência que brilha está completa. Toque nela para mandá-la a uma casa { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Não mande todas as cartas para as fundações. Metade deve ficar nas colunas, para formar sequências.
tip_pairs = As fundações sobem por cor: qualquer 2 preto vai sobre qualquer ás preto. Cada par tem uma vermelha e uma preta.
tip_last_pass = Esta é sua última passada pelo monte. Uma carta que você pular agora pode ficar perdida de vez.
tip_space = Só um rei, sozinho ou à frente de uma sequência, pode ir para uma coluna vazia.
tip_any_space = Qualquer carta ou sequência pode ir para uma coluna vazia. Para distribuir, toda coluna precisa de uma carta.
tip_mixed = Uma carta vai sobre qualquer naipe, mas só sequências de um naipe se movem em bloco. Uma carta sombreada só se move quando fica livre.
displaced_same = Sua própria partida desta mão ficou salva.
other_game = Você tem uma partida de { $game } em andamento.
your_turn = Sua vez: continue daqui, se quiser.
return = Voltar aonde eu estava
in_turn = { $first } { $second }
bad_figure = { $text } não é uma pontuação nem um tempo a superar. Deve ser um número inteiro de até seis dígitos
bad_share = { $text } não é um endereço para compartilhar: deve começar com https:// ou http://, sem espaços e com no máximo { $limit } caracteres
to_beat =
    { $timed ->
        [yes] A pontuação a superar é { $score }, feita em { $time }.
       *[no] A pontuação a superar é { $score }.
    }
not_on_this_site = Isso faz parte do { $game }, que este site não tem
to_my_game = Minha partida
try_a_puzzle = Tentar um desafio
next_puzzle = Próximo desafio
puzzle = Desafio { $number }
todays_puzzle = Desafio de hoje
puzzle_title = Desafio { $number }: { $theme }
find_the_win = Descubra como ganhar
puzzle_task = Todas as cartas estão à vista. A jogada óbvia perde, então procure uma melhor.
puzzle_stock = O monte tem, nesta ordem: { NAME($cards, article: "none") }.
puzzle_on = Boa: ainda dá para ganhar. Continue.
puzzle_fails = Essa jogada perde
puzzle_solved = Resolvido!
rating_change =
    { $way ->
        [up] Classificação { $rating } (+{ $by })
        [down] Classificação { $rating } (−{ $by })
       *[level] Classificação { $rating }
    }
try_again_here = Tentar de novo
not_fetched = Não foi possível baixar esse recurso. Verifique sua conexão e tente de novo.
won_before =
    { $scored ->
        [yes] Você já ganhou esta mão, com a pontuação de { $score }.
       *[no] Você já ganhou esta mão.
    } Outra vitória aparecerá como repetição.
downloading = Esse recurso ainda está sendo baixado… Enquanto isso, você pode jogar.
event_dropped = Algo deu errado e sua última ação não foi realizada. Sua partida continua como estava.
moved = Este site mudou de endereço. Para manter suas partidas, toque aqui em “Exportar para um arquivo”. Depois importe o arquivo no novo endereço.
to_new_site = Abrir o novo endereço
moved_here = Este é o novo endereço do site. Para recuperar suas partidas, importe o arquivo que você exportou no antigo.
