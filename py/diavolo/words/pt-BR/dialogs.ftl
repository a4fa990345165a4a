title_menu = Menu
title_settings = Configurações
title_keys = Atalhos de teclado
title_guide = Como jogar
title_games = Escolha um jogo
title_new = Escolha uma mão
title_reset = Zerar as estatísticas?
title_share = Compartilhar
title_pause = Em pausa
title_feedback = Comentários
title_data = Exportar e importar
title_losing-run = Esta sequência faria você perder
machine_made = As traduções do inglês são automáticas. Se achar um erro, envie a correção em Comentários.
language_unreached = Não foi possível baixar esse idioma. Verifique sua conexão.
games = Escolher um jogo
games_detail = Outro tipo de paciência
today = Hoje
today_detail = Mãos do dia e um desafio
today_detail_no_puzzle = Uma mão nova a cada dia
lesson = Aprenda em 3 minutos
puzzles = Desafios
new = Escolher uma mão
new_detail = Fácil, difícil ou suas cartas
new_detail_ungraded = Com solução ou com suas cartas
statistics = Estatísticas
settings = Configurações
waste = O descarte
counter = Contador de cartas
share = Compartilhar
pause = Pausar
paused = O relógio está parado, e as cartas ficam ocultas até você continuar.
end_pause = Continuar jogando
help = Pedir ajuda
guide = Como jogar
keys = Atalhos de teclado
data = Exportar e importar
feedback = Comentários
about = Sobre
exit_full_screen = Sair da tela cheia
version = Versão { $version }.
key = Tecla
key_does = O que faz
games_kept = Cada jogo tem suas próprias partidas salvas e estatísticas.
winnable = Mão com solução
winnable_detail = É certo que dá para ganhar
random = Mão aleatória
random_detail = Pode não ter solução
kind_kept = De agora em diante, “Nova partida” dá o tipo de mão que você escolher aqui.
graded = Escolha a dificuldade. Todas estas mãos têm solução
ungraded = Ou uma mão de qualquer dificuldade
grade =
    { $grade ->
        [easy] Fácil
        [medium] Média
       *[hard] Difícil
    }
deal_number = Número da mão
deal_it = Distribuir
unfinished = Partidas em andamento
resume_deal = Continuar a mão { $deal }
begun = iniciada { $when }
last_played = última jogada { $when }
puzzle = Desafio
todays_puzzle = Desafio de hoje
other_dailies = Mãos do dia de todos os jogos
puzzles_about = Cada desafio é o final de uma partida, com todas as cartas à vista. A jogada óbvia perde, então procure a que ganha.
puzzles_solved = Resolvidos: { $count } de { $of }
by_idea = Por tema
all_puzzles = Todos os desafios
puzzle_range = { $first }–{ $last }
solved = Resolvido
puzzle_rating = Sua classificação é { $rating }
no_puzzle_rating = Tente um para ter uma classificação
course = O curso
stages_done =
    { $count ->
        [0] Comece aqui
       *[other] { $count } de { $of } etapas feitas
    }
dailies_about =
    { $proven ->
        [yes] Todos recebem as mesmas mãos, e dá para ganhar cada uma.
       *[no] Todos recebem as mesmas mãos.
    } Sua série conta os dias seguidos em que você ganha uma delas. Você tem 24 horas a partir da primeira jogada. Se ganhar a mão de um dia anterior, o calendário circula esse dia, mas sua série não muda.
day_streak =
    { $count ->
        [0] Ganhe uma das partidas de hoje para começar uma série.
       *[other]
            { $count ->
                [1] Série de 1 dia.
               *[other] Série de { $count } dias.
            } { $won ->
                [yes] Até amanhã!
               *[no] Ganhe uma hoje para mantê-la.
            }
    }
standing =
    { $standing ->
        [won] Vitória
        [late] Vitória com atraso
        [shown] Vitória com “Ver como”
        [begun] Em andamento
       *[unplayed] Por jogar
    }
days_deal = Mão de { DATE($day, style: "day") }
day = { DATE($day) }
day_standing =
    { $standing ->
        [won] { day }, vitória
        [late] { day }, vitória com atraso
       *[other] { day }
    }
month = { CAPITAL(DATE($day, style: "month")) }
earlier_month = Mês anterior
later_month = Próximo mês
all_games = Todos os jogos
game = Jogo
percent = { $percent }%
rate_over_time = Evolução da taxa de vitórias nas últimas { $count } partidas: de { $first }% a { $last }%
best_score = Melhor pontuação
running_total = Saldo total
time_played = Tempo de jogo
by_grade = Resultados por dificuldade
grade_heading = Mãos
accuracy_about = A precisão vai de 0 a 100. Ela mede suas escolhas, sem contar a sorte.
accuracy_of_one = Sua precisão foi de { $accuracy } na última partida.
accuracy_trend =
    { $count ->
        [1] Sua precisão foi de { $accuracy } na última partida
       *[other] Sua precisão média foi de { $accuracy } nas últimas { $count } partidas
    }, { $way ->
        [up] acima da anterior, de { $before }
        [down] abaixo da anterior, de { $before }
       *[level] igual à anterior
    }.
games_ago =
    { $count ->
        [1] 1 partida antes
       *[other] { $count } partidas antes
    }
latest_game = Última partida
practise_habit = Treinar isso
habit = Um hábito a corrigir
habit_count =
    { $count ->
        [1] Foi o seu maior erro em uma partida recente.
       *[other] Foi o seu maior erro em { $count } das suas últimas partidas.
    }
reset = Zerar as estatísticas…
reset_about =
    { $puzzles ->
        [yes] Isto apaga os resultados, os recordes e a precisão de todos os jogos. Suas partidas salvas, o curso, os desafios e o calendário ficam. Para guardar uma cópia, toque antes em “Exportar para um arquivo”.
       *[no] Isto apaga os resultados e recordes de todos os jogos. Suas partidas salvas e o calendário ficam. Para guardar uma cópia, toque antes em “Exportar para um arquivo”.
    }
keep_statistics = Manter
reset_now = Apagar
reset_done = As estatísticas foram zeradas.
played = Partidas
won = Vitórias
win_rate = % de vitórias
streak = Série
best_streak = Melhor série
won_without_undo = Vitórias sem desfazer
best_time = Melhor tempo
fewest_moves = Mínimo de jogadas
won_with_help = Vitórias com ajuda
nothing_yet = –
no_results = Seus resultados vão aparecer aqui. Uma partida conta a partir da primeira jogada.
recent_results = Últimos resultados
recent_deals = Últimas mãos
outcome =
    { $outcome ->
        [won] Vitória
        [helped] Vitória com ajuda
        [lost] Sem vitória
        [replay] Repetição
        [shared] Partida compartilhada
       *[playing] Em andamento
    }
legend = { outcome }: { $count }
how_counted =
    Cada mão conta uma vez, a partir da primeira jogada. Repetições e partidas compartilhadas não mudam sua taxa de vitórias nem sua série. { $dollars ->
        [yes] Uma partida que você não ganha também conta para o saldo total e a melhor pontuação.
       *[no] Para os recordes de pontos e de tempo, só valem vitórias sem dicas.
    }
result = Seu resultado, sem as suas jogadas
copy_result = Copiar o resultado
share_with = Compartilhar…
result_deal = { $game }, mão { $deal }
result_day = { $game }, mão de { day }
result_line =
    Ganhei no { $deal }: { NUMBER($score, useGrouping: "true") } pontos em { $time }, { $helped ->
        [yes] com ajuda do solucionador
       *[no]
            { $hints ->
                [0] sem dicas
                [1] com 1 dica
               *[other] com { $hints } dicas
            }
    }. Consegue fazer melhor? { $link }
embed = Incorporar este jogo
embed_about = Cole esta linha na sua página. É grátis e não rastreia ninguém.
embed_line = A linha para colar
copy_embed_line = Copiar a linha
embed_example = Ver um exemplo
deal_link = Esta mão, desde o início
copy_deal_link = Copiar o link da mão
game_link = Esta partida, com suas jogadas
copy_game_link = Copiar o link da partida
too_long_to_share = Em um link cabem no máximo { NUMBER($limit, useGrouping: "true") } jogadas, e esta partida tem mais.
copied = Copiado.
copy_failed = O texto está selecionado: é só copiar.
report = Relatório
copy_report = Copiar o relatório
report_text =
    O que aconteceu:

    Versão: { $version } ({ $release })
    Navegador: { $browser }
    Partida: { $link }
open_contact = Copiar e entrar em contato
feedback_contact = Cole este relatório na sua mensagem. Nada é enviado até você enviar.
feedback_alone = Copie este relatório e envie a quem cuida deste site. Nada é enviado daqui.
data_kept = Suas partidas, estatísticas e configurações ficam só neste navegador. Para levá-las a outro navegador, exporte-as aqui e importe o arquivo lá.
export = Exportar para um arquivo
exported = O arquivo está a caminho dos seus downloads.
import = Importar um arquivo
import_adds = O que você importar se soma às partidas e aos resultados que já estão aqui.
imported_nothing = Todas as partidas e todos os resultados desse arquivo já estavam aqui.
imported =
    Importação concluída: mais { $games ->
        [1] 1 partida salva
       *[other] { $games } partidas salvas
    } e { $results ->
        [1] 1 resultado
       *[other] { $results } resultados
    }.
kept_aside =
    { $count ->
        [1] Não é possível abrir 1 item salvo. Ele não foi apagado e entra na exportação.
       *[other] Não é possível abrir { $count } itens salvos. Eles não foram apagados e entram na exportação.
    }
bad_file = Nada foi alterado. { $cause }.
file_too_large = O arquivo tem mais de { $limit } MB
file_not_json = O arquivo é do tipo errado ou está incompleto
file_not_ours = O arquivo não foi exportado deste jogo
file_newer = O arquivo precisa de uma versão mais nova deste site
no_room = No armazenamento deste navegador não cabe tudo o que há no arquivo
importing = Verificando o arquivo: { $percent }%
import_stopped = A importação foi interrompida. Nada foi alterado.
entry_unread =
    { $fault ->
        [newer] O item salvo { $key } precisa de uma versão mais nova deste site. Ele não foi apagado.
       *[damaged] O item salvo { $key } está danificado. Ele não foi apagado.
    }
entry_unplayable = Não é possível abrir a partida de { $game }, mão { $deal }. Ela não foi apagada. { $cause }.
more_aside =
    { $count ->
        [1] Há mais 1 item que não pode ser aberto.
       *[other] Há mais { $count } itens que não podem ser abertos.
    }
other_settings = O arquivo tem outras configurações. Quer usá-las aqui?
setting = { $name }: { $value }
take_settings = Usar as do arquivo
keep_settings = Manter as minhas
settings_taken = As configurações do arquivo agora são as suas.
settings_kept = Suas configurações continuam como estavam.
waste_order =
    { $count ->
        [0] O descarte está vazio.
        [1] Há uma carta no descarte.
       *[other] { $count } cartas, na ordem em que saíram. A última está por cima.
    }
stock_order = Estas cartas ainda estão no monte. A primeira é a próxima a sair.
counter_about = Aqui você vê onde estão as cartas que já viu. “Em cima” são as das fundações, e “Colunas” são as abertas nas colunas.
counter_about_table = Aqui você vê onde estão as cartas que já viu. “Colunas” são as abertas nas colunas.
count_rank = Valor
losing_run = Você já subiu duas sequências que começam com { NAME($king, article: "none") }. Para ganhar, as outras duas devem começar com { NAME($other, article: "none") }. As cartas desta sequência fazem falta nas fundações.
keep_run = Não subir
send_run = Subir assim mesmo
show_me_detail = Veja como ganhar a partida a partir daqui.
take_me_back_detail = Volte ao último ponto em que ainda dava para ganhar.
review_detail = Reveja suas jogadas e descubra quais foram decisivas.
dealt_day = A mão do dia { day }.
type_a_number = Digite um número de 1 a { $last }
exported_in_frame = Se nenhum arquivo for baixado, é porque este site não permite. Tente de novo no site do jogo.
counter_runs = “Em sequências” são as cartas das sequências completas que você já subiu.
more_saves = Ver mais { $count }
exporting = Preparando o arquivo…
resetting = Apagando seus resultados…
import_finished = O arquivo foi importado.
